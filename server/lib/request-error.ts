import type { Fault, Result } from '../../shared/engine/result.ts';
import type { ErrorCode } from '../../shared/protocol/errors.ts';
import type { Log } from './log.ts';
import { codeOf } from './plain-error.ts';

/** A request that the server declines. Transports turn it into a typed error. */
export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export const refusal = (code: ErrorCode, message: string): Refusal =>
  new Refusal({ code, message });

export function valueOrRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}

/** What to tell a client about an error. The details of an unexpected one go to the log only. */
export function faultOf(error: unknown, log: Log): Fault {
  if (error instanceof Refusal) return error.fault;
  log.error({ err: error }, 'a request failed');
  if (/^SQLITE_(FULL|IOERR)/.test(codeOf(error))) {
    return {
      code: 'ERR_UNAVAILABLE',
      message: "the server's disk is full or failing, so nothing was stored",
    };
  }
  return { code: 'ERR_UNAVAILABLE', message: 'the server could not do that just now; try again' };
}
