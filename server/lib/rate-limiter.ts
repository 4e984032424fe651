import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { message, type Message } from '../../shared/text/message.ts';
import { RATE_WINDOW_SECONDS } from './limits.ts';
import { RequestError } from './request-error.ts';

export const TOO_MANY_REQUESTS = message('limits.requests', 'you are sending too many requests');
export const TOO_MANY_FROM_NETWORK = message(
  'limits.networkRequests',
  'too many requests come from your network',
);

export class RateLimitError extends RequestError {
  constructor(
    cause: Message,
    retryAfterSeconds: number,
    /** The points asked for in this window, as a multiple of the allowance. */
    readonly excess: number,
  ) {
    super({
      code: 'ERR_RATE_LIMIT',
      ...message('limits.tryAgainIn', '{cause}; try again in {seconds} s', {
        cause,
        seconds: retryAfterSeconds,
      }),
      retryAfterSeconds,
    });
  }
}

/** An allowance of points for each key, which is reset in every window. */
export class RateLimiter {
  private readonly limiter: RateLimiterMemory | null;

  constructor(
    private readonly points: number,
    private readonly cause: Message,
  ) {
    // A prefix would build and hash a new string for every request.
    const options = { points, duration: RATE_WINDOW_SECONDS, keyPrefix: '' };
    this.limiter = points < Infinity ? new RateLimiterMemory(options) : null;
  }

  /** Throws `RateLimitError` once the allowance is spent. */
  async spend(key: string, cost = 1): Promise<void> {
    await this.limiter?.consume(key, cost).catch((state: unknown) => {
      throw this.errorFor(state as RateLimiterRes);
    });
  }

  private errorFor({ msBeforeNext, consumedPoints }: RateLimiterRes): RateLimitError {
    return new RateLimitError(
      this.cause,
      Math.max(1, Math.ceil(msBeforeNext / 1000)),
      consumedPoints / this.points,
    );
  }
}
