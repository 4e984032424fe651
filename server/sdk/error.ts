import type { Fault } from '../../shared/engine/result.ts';

/** A refusal by the server, or the lack of a server. */
export class MusterError extends Error {
  override readonly name = 'MusterError';
  readonly code: Fault['code'];

  constructor({ code, message }: Fault) {
    super(message);
    this.code = code;
  }
}

export const unavailable = (message: string): MusterError =>
  new MusterError({ code: 'ERR_UNAVAILABLE', message });
