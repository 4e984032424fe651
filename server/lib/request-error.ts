import type { ErrorInfo, Result } from '../../shared/engine/result.ts';
import type { ErrorCode } from '../../shared/protocol/errors.ts';
import { message, type Message } from '../../shared/text/message.ts';
import type { Log } from './log.ts';
import { codeOf } from './plain-error.ts';

/** A request that the server rejects. The API layer sends its `info` to the client. */
export class RequestError extends Error {
  constructor(readonly info: ErrorInfo) {
    super(info.message);
  }
}

export const requestError = (code: ErrorCode, cause: Message): RequestError =>
  new RequestError({ ...cause, code });

export function valueOrThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RequestError(result.error);
  return result.value;
}

export const hasCode = (error: unknown, code: ErrorCode): boolean =>
  error instanceof RequestError && error.info.code === code;

/** For `catch`, where the thing may have been deleted meanwhile. */
export function unlessNotFound(error: unknown): null {
  if (hasCode(error, 'ERR_NOT_FOUND')) return null;
  throw error;
}

/** What to tell a client about an error. The details of an unexpected one go to the log only. */
export function errorInfoOf(error: unknown, log: Log): ErrorInfo {
  if (error instanceof RequestError) return error.info;
  log.error({ err: error }, 'a request failed');
  if (/^SQLITE_(FULL|IOERR)/.test(codeOf(error))) {
    return {
      code: 'ERR_UNAVAILABLE',
      ...message(
        'server.diskFailing',
        "the server's disk is full or failing, so nothing was stored",
      ),
    };
  }
  return {
    code: 'ERR_UNAVAILABLE',
    ...message('server.failed', 'the server could not do that just now; try again'),
  };
}
