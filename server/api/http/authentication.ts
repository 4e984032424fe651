import { json, type Request, type RequestHandler } from 'express';
import type { z } from 'zod';
import type { Player } from '../../../shared/protocol/http.ts';
import { validate } from '../../../shared/text/validate.ts';
import { MAX_BODY_BYTES } from '../../lib/limits.ts';
import type { Players } from '../../features/players/index.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';

export const parseJsonBody: RequestHandler = json({ limit: MAX_BODY_BYTES });

export function bodyOf<Body>(request: Request, schema: z.ZodType<Body>): Body {
  if (request.body === undefined) {
    throw requestError('ERR_BAD_REQUEST', 'send a JSON object with Content-Type: application/json');
  }
  return valueOrThrow(validate(schema, request.body));
}

export const tokenOf = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];

/** Pacing and the route both ask who is calling. */
const identified = new WeakMap<Request, Promise<Player>>();

/** Undefined for a visitor who sends no token. */
export async function visitorOf(request: Request, players: Players): Promise<Player | undefined> {
  const token = tokenOf(request);
  if (token === undefined) return undefined;
  if (!identified.has(request)) identified.set(request, players.identify(token));
  return identified.get(request);
}

export async function playerOf(request: Request, players: Players): Promise<Player> {
  const player = await visitorOf(request, players);
  if (player) return player;
  throw requestError(
    'ERR_UNAUTHORIZED',
    'only players can do that; send Authorization: Bearer TOKEN',
  );
}
