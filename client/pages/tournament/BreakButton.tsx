import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { EntrantStanding } from '../../../shared/protocol/tournament.ts';
import { request } from '../../net/request.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction } from '../../ui/use-action.ts';

interface BreakButtonProps {
  tournamentId: string;
  me: EntrantStanding;
}

/** Takes a break from a continuous event, or ends it. */
export function BreakButton({ tournamentId, me: { onBreak } }: BreakButtonProps): ReactNode {
  const action = useAction();
  return (
    <>
      <ActionButton
        action={action}
        task={() => request('tournament:break', { tournamentId, onBreak: !onBreak })}
        className={onBreak && 'primary'}
      >
        {onBreak ? t`I’m back` : t`Take a break`}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
