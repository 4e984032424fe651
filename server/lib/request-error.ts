import type { ErrorInfo, Result } from '../../shared/engine/result.ts';
import type { ErrorCode } from '../../shared/protocol/errors.ts';
import type { Log } from './log.ts';
import { codeOf } from './plain-error.ts';

/** A request that the server declines. Transports turn it into a typed error. */
export class RequestError extends Error {
  constructor(readonly info: ErrorInfo) {
    super(info.message);
  }
}

export const requestError = (code: ErrorCode, message: string): RequestError =>
  new RequestError({ code, message });

export function valueOrThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RequestError(result.error);
  return result.value;
}

/** What to tell a client about an error. The details of an unexpected one go to the log only. */
export function errorInfoOf(error: unknown, log: Log): ErrorInfo {
  if (error instanceof RequestError) return error.info;
  log.error({ err: error }, 'a request failed');
  if (/^SQLITE_(FULL|IOERR)/.test(codeOf(error))) {
    return {
      code: 'ERR_UNAVAILABLE',
      message: "the server's disk is full or failing, so nothing was stored",
    };
  }
  return { code: 'ERR_UNAVAILABLE', message: 'the server could not do that just now; try again' };
}
