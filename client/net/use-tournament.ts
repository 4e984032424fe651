import { useEffect, useState } from 'react';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { isTemporary, type Loadable } from './retry.ts';
import { onTournamentUpdate, receiveWhole } from './tournament-updates.ts';
import { useSubscription } from './use-subscription.ts';

/** Follows a tournament through reconnects. Key the component by the tournament's id. */
export function useTournament(tournamentId: string): Loadable<Tournament> {
  const [value, setValue] = useState<Tournament | null>(null);
  const [updateError, setUpdateError] = useState<ErrorInfo | null>(null);
  useEffect(
    () =>
      onTournamentUpdate(({ id, tournament, error = null }) => {
        if (id !== tournamentId) return;
        setUpdateError(error);
        if (tournament) setValue(tournament);
      }),
    [tournamentId],
  );
  const status = useSubscription(
    'tournament',
    { tournamentId },
    ({ tournament }: { tournament?: Tournament }) => tournament && receiveWhole(tournament),
    {},
  );
  const error = updateError ?? status.error;
  return { ...status, error, value: error && !isTemporary(error) ? null : value };
}
