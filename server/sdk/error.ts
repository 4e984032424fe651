import type { ErrorInfo } from '../../shared/engine/result.ts';

/** An error from the server, or `ERR_UNAVAILABLE` if the server cannot be reached. */
export class MusterError extends Error {
  override readonly name = 'MusterError';
  readonly code: ErrorInfo['code'];

  constructor({ code, message }: ErrorInfo) {
    super(message);
    this.code = code;
  }
}

export const unavailable = (message: string): MusterError =>
  new MusterError({ code: 'ERR_UNAVAILABLE', message });
