import type { RequestHandler } from 'express';
import { Rate } from '../rate.ts';
import { hashSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import { tokenOf } from './reading.ts';

/** Reads every match of a tournament. */
const EXPORT_COST = 100;

/**
 * A caller's own allowance comes first, so that what they are refused costs their neighbours
 * nothing. Signing up has its own, so that a flood of other calls keeps no classmate out.
 */
export function paceApi({ callers, limits }: Services): RequestHandler {
  const byPlayer = new Rate(limits.httpPerPlayer, 'you are sending too many requests');
  const byAddress = new Rate(limits.httpPerAddress, 'too many requests come from your network');
  const signUps = new Rate(
    limits.newPlayersPerAddress,
    'too many new players come from your network',
  );
  return async (request, _response, next) => {
    const [address, token] = [callers.addressOf(request), tokenOf(request)];
    const cost = /\/export\/?$/i.test(request.path) ? EXPORT_COST : 1;
    if (request.method === 'POST' && /^\/players\/?$/i.test(request.path)) {
      await signUps.spend(address);
    } else if (token === undefined) {
      await byAddress.spend(`visitors ${address}`, cost);
    } else {
      // Made-up tokens would each get an allowance, and an entry in memory.
      await byAddress.requireSomeLeft(address);
      await byPlayer.spend(hashSecret(token), cost);
      await byAddress.spend(address, cost);
    }
    next();
  };
}
