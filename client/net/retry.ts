import type { ErrorInfo } from '../../shared/engine/result.ts';

const UNAVAILABLE_SECONDS = 2;
/** For a limit that names no time, such as a match's number of spectators. */
const LIMIT_SECONDS = 10;

/** What every hook that fetches or subscribes returns. */
export interface Loadable<Value> {
  /** Null until it has loaded. An earlier value may stay beside a temporary error. */
  value: Value | null;
  error: ErrorInfo | null;
  /** Asks the server again. After a temporary error this also happens by itself. */
  retry: () => void;
}

export const isTemporary = ({ code }: ErrorInfo): boolean =>
  code === 'ERR_UNAVAILABLE' || code === 'ERR_RATE_LIMIT';

/** Schedules `retry` if the error is temporary, and returns the timer. */
export function retryLater(error: ErrorInfo, retry: () => void): number | undefined {
  const seconds =
    error.retryAfterSeconds ??
    (error.code === 'ERR_RATE_LIMIT' ? LIMIT_SECONDS : UNAVAILABLE_SECONDS);
  return isTemporary(error) ? window.setTimeout(retry, seconds * 1000) : undefined;
}
