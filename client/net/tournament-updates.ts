import { t } from '@lingui/core/macro';
import type { ErrorInfo, Result } from '../../shared/engine/result.ts';
import type { TournamentSnapshot } from '../../shared/protocol/changes.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { TournamentCopies } from '../../shared/sync/tournament-copies.ts';
import { socket } from './connection.ts';
import { fetchRoute } from './http.ts';
import { clockOffset } from './my-matches.ts';
import { retryLater } from './retry.ts';
import { createStore } from './store.ts';

/** A request may go out on a connection that died while the phone slept, but a body may just be slow. */
const ANSWER_TIMEOUT_MS = 8000;
const BODY_TIMEOUT_MS = 60_000;

const DELETED: ErrorInfo = { code: 'ERR_NOT_FOUND', message: t`The tournament was deleted.` };

/** The news of one tournament: its current state, or why there is none. */
type Update = { id: string; tournament?: Tournament; error?: ErrorInfo };

const latest = createStore<Update>({ id: '' });

/** Follows every tournament that this page is a member of or watches. Returns a function that stops it. */
export const onTournamentUpdate = (listener: (update: Update) => void): (() => void) =>
  latest.subscribe(() => listener(latest.get()));

function fetchSnapshot(id: string, signal: AbortSignal): Promise<Result<TournamentSnapshot>> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  signal.addEventListener('abort', abort);
  let timer = setTimeout(abort, ANSWER_TIMEOUT_MS);
  const read = (response: Response): Promise<TournamentSnapshot> => {
    clearTimeout(timer);
    timer = setTimeout(abort, BODY_TIMEOUT_MS);
    return response.json();
  };
  const route = 'GET /api/tournaments/:id/snapshot';
  return fetchRoute(route, { params: { id } }, read, controller.signal).finally(() =>
    clearTimeout(timer),
  );
}

const copies = new TournamentCopies({
  fetch: fetchSnapshot,
  onUpdate: (tournament) => latest.set({ id: tournament.id, tournament }),
  onError: (id, error, retry) => {
    retryLater(error, retry);
    latest.set({ id, error });
  },
});

/** A fetched tournament may be seconds old when it arrives, so only the socket sets the clock. */
const setClock = (now: number): void => clockOffset.set(now - Date.now());

/** During an upgrade, a cluster's leader may be of a release that sends no changes. */
export function receiveWhole(tournament: Tournament): void {
  setClock(tournament.now);
  copies.forget(tournament.id);
  latest.set({ id: tournament.id, tournament });
}

socket.on('tournament', receiveWhole);
socket.on('tournament:version', ({ now }) => setClock(now));
socket.on('tournament:change', (_id, _epoch, _number, now) => setClock(now));
socket.on('tournament:deleted', (id) => latest.set({ id, error: DELETED }));
copies.listenTo(socket);
