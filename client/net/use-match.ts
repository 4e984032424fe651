import { useRef, useState } from 'react';
import type { Match, OwnSeat } from '../../shared/protocol/match.ts';
import { clockOffset } from './my-matches.ts';
import type { Loadable } from './retry.ts';
import { useSubscription } from './use-subscription.ts';

export interface WatchedMatch extends Loadable<Match> {
  own: OwnSeat | null;
  spectators: number;
}

/** Follows a match through ticks and reconnects. Key the component by the match's id. */
export function useMatch(matchId: string): WatchedMatch {
  const [match, setMatch] = useState<Match | null>(null);
  const [own, setOwn] = useState<OwnSeat | null>(null);
  const [spectators, setSpectators] = useState(0);
  // Listeners need the seats at once, and a render may be suspended while the game loads.
  const seats = useRef<Match['seats']>([]);
  const onMatch = (latest: Match): void => {
    if (latest.id !== matchId) return;
    seats.current = latest.seats;
    setMatch(latest);
  };

  const status = useSubscription(
    'match',
    { matchId },
    (reply) => {
      setOwn(reply.own);
      setSpectators(reply.spectators);
      clockOffset.set(reply.match.now - Date.now());
      onMatch(reply.match);
    },
    {
      match: (latest) => {
        onMatch(latest);
        // A player gets their own match's events without a subscription, so the server is answering again.
        if (latest.id === matchId && status.error) status.retry();
      },
      seat: (seat) => seat.matchId === matchId && setOwn(seat),
      spectators: (id, count) => id === matchId && setSpectators(count),
      snapshot: (id, tick, view) => {
        if (id === matchId)
          setMatch((before) => (before?.phase === 'running' ? { ...before, tick, view } : before));
      },
      // An ended match sends no more events, though a ban or a deletion changes its names.
      'players:changed': (changes) => {
        const isSeated = (id: string): boolean =>
          seats.current.some((seat) => seat?.playerId === id);
        if (changes.some(({ id, change }) => change !== 'renamed' && isSeated(id))) status.retry();
      },
    },
  );
  // Without a subscription no ticks arrive, so an earlier state would look like a frozen battle.
  return { ...status, value: status.error ? null : match, own, spectators };
}
