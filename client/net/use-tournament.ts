import { useEffect, useState } from 'react';
import { fail, succeed, type Result } from '../../shared/engine/result.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { socket, whenConnected } from './connection.ts';
import { clockOffset } from './my-matches.ts';
import { addWatcher } from './watchers.ts';

const RETRY_MS = 2000;

/** Follows a tournament through reconnects. Null while it loads. Key the component by its id. */
export function useTournament(tournamentId: string): Result<Tournament> | null {
  const [watched, setWatched] = useState<Result<Tournament> | null>(null);

  useEffect(() => {
    const onTournament = (tournament: Tournament): void => {
      if (tournament.id !== tournamentId) return;
      clockOffset.set(tournament.now - Date.now());
      setWatched(succeed(tournament));
    };
    const onDeleted = (id: string): void => {
      if (id === tournamentId) setWatched(fail('ERR_NOT_FOUND', 'it was deleted'));
    };
    socket.on('tournament', onTournament).on('tournament:deleted', onDeleted);

    let retry: ReturnType<typeof setTimeout> | undefined;
    const watch = (): void => {
      socket.emit('tournament:watch', { tournamentId }, (reply) => {
        if (reply.ok) onTournament(reply.tournament);
        else if (reply.error.code === 'ERR_UNAVAILABLE') retry = setTimeout(watch, RETRY_MS);
        else setWatched(reply);
      });
    };
    const stopWatching = whenConnected(watch);
    const removeWatcher = addWatcher(`tournament ${tournamentId}`, () => {
      if (socket.connected) socket.emit('tournament:unwatch', { tournamentId }, () => undefined);
    });

    return () => {
      stopWatching();
      clearTimeout(retry);
      socket.off('tournament', onTournament).off('tournament:deleted', onDeleted);
      removeWatcher();
    };
  }, [tournamentId]);

  return watched;
}
