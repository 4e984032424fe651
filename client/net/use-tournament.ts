import { useState } from 'react';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { clockOffset } from './my-matches.ts';
import { isTemporary, type Loadable } from './retry.ts';
import { useSubscription } from './use-subscription.ts';

const DELETED: ErrorInfo = { code: 'ERR_NOT_FOUND', message: 'it was deleted' };

/** Follows a tournament through reconnects. Key the component by the tournament's id. */
export function useTournament(tournamentId: string): Loadable<Tournament> {
  const [value, setValue] = useState<Tournament | null>(null);
  const [isDeleted, setDeleted] = useState(false);
  const onTournament = (tournament: Tournament): void => {
    if (tournament.id !== tournamentId) return;
    clockOffset.set(tournament.now - Date.now());
    setValue(tournament);
  };
  const status = useSubscription(
    'tournament',
    { tournamentId },
    (reply) => onTournament(reply.tournament),
    {
      tournament: onTournament,
      'tournament:deleted': (id) => id === tournamentId && setDeleted(true),
    },
  );
  const error = isDeleted ? DELETED : status.error;
  return { ...status, error, value: error && !isTemporary(error) ? null : value };
}
