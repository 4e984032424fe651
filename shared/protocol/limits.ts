export const MAX_PLAYER_NAME_LENGTH = 31;
export const MAX_TITLE_LENGTH = 60;
export const MAX_CHAT_LENGTH = 280;

/** Of one season. */
export const MAX_MEMBERS = 500;
export const MAX_NIGHTS = 100;
export const MAX_ROSTER_BYTES = 1024 * 1024;
