import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import type { QueuePlace } from '../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../shared/protocol/requests.ts';
import { findGameClient } from '../games/registry.ts';
import { socket } from './connection.ts';
import { clockOffset } from './my-matches.ts';
import { createStore } from './store.ts';

/** Where this player waits. The server tells every tab, and again on connecting. */
export const queuePlace = createStore<QueuePlace | null>(null);

socket.on('connect', () => queuePlace.set(null));

socket.on('queue', (place) => {
  if (place) clockOffset.set(place.now - Date.now());
  queuePlace.set(place);
});

/** What to ask for, to get these rules again. A queue would add its own preset's limits to bare values. */
export function choiceOf(
  game: string,
  { name, values }: ResolvedRules,
): RequestBody<'queue:join'>['rules'] {
  const [preset] = Object.keys(findGameClient(game)?.presets ?? {});
  return name === 'custom' ? { ...(values as object), preset } : name;
}
