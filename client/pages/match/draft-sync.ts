import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { QueuePlace } from '../../../shared/protocol/lobby.ts';
import { isBeforeBattle } from '../../../shared/protocol/match.ts';
import { findGame } from '../../games/registry.ts';
import { socket } from '../../net/connection.ts';
import { myMatches } from '../../net/my-matches.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { toRulesChoice, queuePlace } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { isTemporary } from '../../net/retry.ts';
import type { Store } from '../../net/store.ts';
import { borrowedDraft, draftChanges, draftOf } from './drafts.ts';

// Sends the server each legal draft that a player's match, tournament or queue may need, wherever
// it was edited. The server submits it at the deadline, so no page has to be open then.

/** The pause between two sends, since drawing a route changes a draft many times a second. */
const GAP_MS = 200;
const RETRY_MS = 2000;

interface SyncTarget {
  game: string;
  rules: ResolvedRules;
  target: { matchId: string } | { tournamentId: string } | 'queue';
}

const queueTargets = (place: QueuePlace | null): SyncTarget[] =>
  place ? [{ game: place.game, rules: place.rules, target: 'queue' }] : [];

const syncTargets = (): SyncTarget[] => [
  ...myMatches
    .get()
    .filter(({ phase, solo }) => isBeforeBattle(phase) && !solo)
    .map(({ id, game, rules }) => ({ game, rules, target: { matchId: id } })),
  ...myTournaments
    .get()
    .map(({ id, game, rules }) => ({ game, rules, target: { tournamentId: id } })),
  ...queueTargets(queuePlace.get()),
];

/** For each draft, the last loadout that the server acknowledged on this connection, as JSON. */
const sent = new Map<Store<unknown>, string>();

/** Returns how long to wait before sending again, which is 0 if there was nothing to send. */
async function send({ game: gameId, rules, target }: SyncTarget): Promise<number> {
  const game = await findGame(gameId)?.load();
  if (!game) return 0;
  const store = draftOf(game, rules);
  const about =
    target === 'queue'
      ? { queue: { game: gameId, rules: await toRulesChoice(gameId, rules) } }
      : target;
  // An organiser may change the rules after an entrant has practised under the old ones.
  const draft = store.get() ?? ('tournamentId' in about ? borrowedDraft(game, rules) : null);
  if (draft === null || !socket.connected) return 0;
  const checked = game.checkDraft(draft, rules.values);
  if (!checked.ok || sent.get(store) === JSON.stringify(checked.value)) return 0;
  const reply = await request('draft:save', { ...about, loadout: checked.value });
  if (!reply.ok && isTemporary(reply.error)) return RETRY_MS;
  sent.set(store, JSON.stringify(checked.value));
  return GAP_MS;
}

let isSyncing = false;
let isStale = false;

async function sync(): Promise<void> {
  isStale = true;
  if (isSyncing) return;
  isSyncing = true;
  while (isStale) {
    isStale = false;
    let waitMs = 0;
    for (const syncTarget of syncTargets())
      waitMs = Math.max(waitMs, await send(syncTarget).catch(() => RETRY_MS));
    if (waitMs === RETRY_MS) isStale = true;
    // A phone that is being locked runs no more timers.
    if (waitMs === RETRY_MS || (waitMs > 0 && !document.hidden))
      await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  isSyncing = false;
}

export function startDraftSync(): void {
  socket.on('connect', () => sent.clear());
  for (const store of [myMatches, myTournaments, queuePlace, draftChanges])
    store.subscribe(() => void sync());
}
