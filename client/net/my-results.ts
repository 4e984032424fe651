import { hasEnded, isPractice, type RecentResult } from '../../shared/protocol/match.ts';
import { socket } from './connection.ts';
import { callApi } from './http.ts';
import { identity } from './identity.ts';
import { retryLater } from './retry.ts';
import { createSavedStore, createStore } from './store.ts';

/** Several times what the server lists, so that no listed result is forgotten. */
const MAX_SEEN_IDS = 100;

/** How this player's latest matches ended, newest first. */
export const myResults = createStore<RecentResult[]>([]);

/** For each player of this browser, the ids of the matches whose result they have seen. */
export const seenResults = createSavedStore(
  'muster.seenResults',
  (saved): Partial<Record<string, string[]>> =>
    Object.fromEntries(Object.entries(saved ?? {}).filter(([, ids]) => Array.isArray(ids))),
);

function remember(playerId: string, matchIds: string[]): void {
  const seen = seenResults.get();
  const ids = [...new Set([...matchIds, ...(seen[playerId] ?? [])])].slice(0, MAX_SEEN_IDS);
  seenResults.set({ ...seen, [playerId]: ids });
}

export function markSeen(matchIds: string[]): void {
  const playerId = identity.get()?.id ?? '';
  if (seenResults.get()[playerId]) remember(playerId, matchIds);
}

let latestRequest = 0;

async function refresh(): Promise<void> {
  const requestNumber = ++latestRequest;
  const playerId = identity.get()?.id;
  if (!playerId) return;
  const results = await callApi('GET /api/me/results');
  if (requestNumber !== latestRequest || playerId !== identity.get()?.id) return;
  if (!results.ok) {
    retryLater(
      results.error,
      () => requestNumber === latestRequest && socket.connected && void refresh(),
    );
    return;
  }
  // A player who is new to this browser has seen their earlier results on another.
  if (!seenResults.get()[playerId]) {
    const earlier = results.value.map(({ matchId }) => matchId);
    remember(playerId, earlier);
  }
  myResults.set(results.value);
}

socket.on('connect', () => {
  myResults.set([]);
  void refresh();
});

socket.on('match', (match) => {
  const isMine = match.seats.some((seat) => seat && seat.playerId === identity.get()?.id);
  if (isMine && hasEnded(match.phase) && !isPractice(match)) void refresh();
});
