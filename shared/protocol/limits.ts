export const MAX_PLAYER_NAME_LENGTH = 31;
export const MAX_TITLE_LENGTH = 60;
export const MAX_CHAT_LENGTH = 280;
