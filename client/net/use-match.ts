import { useEffect, useState } from 'react';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Match, OwnSeat } from '../../shared/protocol/match.ts';
import type { PlayerChange } from '../../shared/protocol/profile.ts';
import { socket, whenConnected } from './connection.ts';
import { clockOffset } from './my-matches.ts';
import { addWatcher } from './watchers.ts';

export interface WatchedMatch {
  match: Match | null;
  own: OwnSeat | null;
  spectators: number;
  error: ErrorInfo | null;
}

const RETRY_MS = 2000;

const LOADING: WatchedMatch = {
  match: null,
  own: null,
  spectators: 0,
  error: null,
};

/** Follows a match through ticks and reconnects. Key the component by the match's id. */
export function useMatch(matchId: string): WatchedMatch {
  const [watched, setWatched] = useState(LOADING);

  useEffect(() => {
    const update = (changes: Partial<WatchedMatch>): void =>
      setWatched((before) => ({ ...before, ...changes }));
    let seats: Match['seats'] = [];
    const onMatch = (match: Match): void => {
      if (match.id !== matchId) return;
      seats = match.seats;
      update({ match, error: null });
    };
    const onSeat = (own: OwnSeat): void => {
      if (own.matchId === matchId) update({ own });
    };
    const onSnapshot = (id: string, tick: number, view: unknown): void => {
      if (id !== matchId) return;
      setWatched((before) =>
        before.match?.phase === 'running'
          ? { ...before, match: { ...before.match, tick, view } }
          : before,
      );
    };
    const onSpectators = (id: string, spectators: number): void => {
      if (id === matchId) update({ spectators });
    };
    socket
      .on('spectators', onSpectators)
      .on('match', onMatch)
      .on('seat', onSeat)
      .on('snapshot', onSnapshot);

    // A callback, not a promise: the answer must keep its place among the events around it.
    let retry: ReturnType<typeof setTimeout> | undefined;
    const watch = (): void => {
      socket.emit('match:watch', { matchId }, (reply) => {
        if (reply.ok) {
          update({ own: reply.own, spectators: reply.spectators });
          clockOffset.set(reply.match.now - Date.now());
          onMatch(reply.match);
          return;
        }
        update({ ...LOADING, error: reply.error });
        if (reply.error.code === 'ERR_UNAVAILABLE') retry = setTimeout(watch, RETRY_MS);
      });
    };
    const stopWatching = whenConnected(watch);
    const removeWatcher = addWatcher(`match ${matchId}`, () => {
      if (socket.connected) socket.emit('match:unwatch', { matchId }, () => undefined);
    });
    // An ended match sends no more events, though a ban or a deletion changes its names.
    const onPlayers = (changes: PlayerChange[]): void => {
      const isSeated = (id: string): boolean => seats.some((seat) => seat?.playerId === id);
      if (changes.some(({ id, change }) => change !== 'renamed' && isSeated(id))) watch();
    };
    socket.on('players:changed', onPlayers);

    return () => {
      stopWatching();
      clearTimeout(retry);
      socket
        .off('players:changed', onPlayers)
        .off('spectators', onSpectators)
        .off('match', onMatch)
        .off('seat', onSeat)
        .off('snapshot', onSnapshot);
      removeWatcher();
    };
  }, [matchId]);

  return watched;
}
