import type { RequestHandler, Response } from 'express';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import type { Services } from '../services.ts';
import { visitorOf } from './authentication.ts';

type Charge = (points: number) => Promise<void>;

const charges = new WeakMap<Response, Charge>();

/** For a route that has found out that it is about to do much work. */
export async function charge(response: Response, points: number): Promise<void> {
  if (points >= 1) await charges.get(response)?.(Math.floor(points));
}

/**
 * A player's own allowance comes first, so that what they are refused costs their neighbours
 * nothing. Callers without a player share one, and signing up has another.
 */
export function limitApiRate({ callers, players, limits }: Services): RequestHandler {
  const byPlayer = new RateLimiter(limits.httpPerPlayer, 'you are sending too many requests');
  const byAddress = new RateLimiter(
    limits.httpPerAddress,
    'too many requests come from your network',
  );
  const signUps = new RateLimiter(
    limits.newPlayersPerAddress,
    'too many new players come from your network',
  );
  return async (request, response, next) => {
    const address = callers.addressOf(request);
    const player = await visitorOf(request, players).catch(() => undefined);
    const spend: Charge = async (points) => {
      if (player) await byPlayer.spend(player.id, points);
      await byAddress.spend(player ? address : `visitors ${address}`, points);
    };
    charges.set(response, spend);
    const isSignUp = request.method === 'POST' && /^\/players\/?$/i.test(request.path);
    await (isSignUp ? signUps.spend(address) : spend(1));
    next();
  };
}
