export const MAX_PLAYER_NAME_LENGTH = 31;
