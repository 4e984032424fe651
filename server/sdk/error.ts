import type { ErrorInfo } from '../../shared/engine/result.ts';

/** An error from the server, or `ERR_UNAVAILABLE` if the server cannot be reached. */
export class MusterError extends Error {
  override readonly name = 'MusterError';
  readonly code: ErrorInfo['code'];
  /** With a rate limit or `ERR_OVERLOADED`: how long to wait before trying again. */
  readonly retryAfterSeconds: number | undefined;

  constructor({ code, message, retryAfterSeconds }: ErrorInfo) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export const unavailable = (message: string): MusterError =>
  new MusterError({ code: 'ERR_UNAVAILABLE', message });
