import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';

/** Creates a season's next night, and navigates to it. */
export function NextNightButton({ seasonId }: { seasonId: string }): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const create: Task = async () => {
    const reply = await request('season:nextNight', { seasonId });
    if (reply.ok) navigate(tournamentPath(reply.tournamentId));
    return reply;
  };
  return (
    <>
      <ActionButton action={action} task={create} className="primary">
        {t`Next night`}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
