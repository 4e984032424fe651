/** The general error codes, each with its HTTP status. Games add codes of their own. */
export const STATUS_OF_ERROR = {
  ERR_BAD_REQUEST: 400,
  ERR_ENCODING: 400,
  ERR_UNAUTHORIZED: 401,
  ERR_FORBIDDEN: 403,
  ERR_NOT_FOUND: 404,
  ERR_MATCH_FULL: 409,
  ERR_WRONG_PHASE: 409,
  ERR_TOO_LARGE: 413,
  ERR_RATE_LIMIT: 429,
  ERR_UNAVAILABLE: 503,
  ERR_OVERLOADED: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_ERROR;
