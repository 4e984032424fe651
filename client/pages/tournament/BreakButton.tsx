import type { ReactNode } from 'react';
import { identity } from '../../net/identity.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction } from '../../ui/use-action.ts';
import { pairsContinuously } from './progress.ts';

/** Takes a break from a continuous event, or ends it. Empty for anyone who cannot. */
export function BreakButton({ tournamentId }: { tournamentId: string }): ReactNode {
  const action = useAction();
  const myId = useStore(identity)?.id;
  const tournament = useStore(myTournaments).find(({ id }) => id === tournamentId);
  const me = tournament?.standings.find(({ playerId }) => playerId === myId);
  if (!tournament || !pairsContinuously(tournament) || me?.status !== 'in') return null;
  return (
    <>
      <ActionButton
        action={action}
        task={() => request('tournament:break', { tournamentId, onBreak: !me.onBreak })}
        className={me.onBreak && 'primary'}
      >
        {me.onBreak ? 'I’m back' : 'Take a break'}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
