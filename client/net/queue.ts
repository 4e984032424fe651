import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import type { QueuePlace } from '../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../shared/protocol/requests.ts';
import { findGame } from '../games/registry.ts';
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
export async function choiceOf(
  game: string,
  { name, values }: ResolvedRules,
): Promise<RequestBody<'queue:join'>['rules']> {
  if (name !== 'custom') return name;
  const [preset] = Object.keys((await findGame(game)?.load())?.presets ?? {});
  return { ...(values as object), preset };
}
