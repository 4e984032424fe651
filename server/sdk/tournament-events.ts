import type { Socket } from 'socket.io-client';
import { fail, succeed, type Result } from '../../shared/engine/result.ts';
import type { TournamentSnapshot } from '../../shared/protocol/changes.ts';
import type { ClientEvents, ServerEvents } from '../../shared/protocol/events.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { TournamentCopies } from '../../shared/sync/tournament-copies.ts';
import type { MusterError } from './error.ts';
import { callApi } from './http.ts';

const RETRY_MS = 1000;

/** A slow link needs its time, and a dead one ends the socket, which aborts this. */
async function fetchSnapshot(
  url: string,
  id: string,
  signal: AbortSignal,
): Promise<Result<TournamentSnapshot>> {
  try {
    return succeed(
      await callApi(url, 'GET /api/tournaments/:id/snapshot', { params: { id }, signal }),
    );
  } catch (error) {
    const { code, message } = error as MusterError;
    return fail(code, { message });
  }
}

/**
 * Keeps a copy of each tournament from its changes, and gives the socket's listeners the whole of it
 * as a `tournament` event. A server that sends no changes sends that event itself.
 */
export function emitTournaments(
  socket: Socket<ServerEvents, ClientEvents>,
  url: string,
): TournamentCopies {
  const dropCopy = ({ id }: Tournament): void => copies.forget(id);
  const emit = (copy: Tournament): void => {
    const any = [...socket.listenersAny()];
    const named = socket.listeners('tournament').filter((listener) => listener !== dropCopy);
    if (any.length + named.length === 0) return;
    // A listener may sort or edit what it gets.
    const tournament = structuredClone(copy);
    for (const listener of any) listener.call(socket, 'tournament', tournament);
    for (const listener of named) listener.call(socket, tournament);
  };
  const copies = new TournamentCopies({
    fetch: (id, signal) => fetchSnapshot(url, id, signal),
    onUpdate: emit,
    onError: (_id, { code }, retry) => {
      if (code !== 'ERR_NOT_FOUND') setTimeout(retry, RETRY_MS).unref();
    },
  });
  copies.listenTo(socket);
  socket.on('tournament', dropCopy);
  return copies;
}
