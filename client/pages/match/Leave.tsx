import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Match } from '../../../shared/protocol/match.ts';
import { tournamentPath } from '../../net/address.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import type { Action, Task } from '../../ui/use-action.ts';

function forfeitText({ series, rated }: Match): string {
  if ((series?.bestOf ?? 1) > 1)
    return rated
      ? t`Your opponent wins the series, and your rating falls.`
      : t`Your opponent wins the series.`;
  return rated
    ? t`Your opponent wins the match, and your rating falls.`
    : t`Your opponent wins the match.`;
}

/** The button to leave before the battle. It asks first if leaving forfeits or cancels the match. */
export function Leave({ match, action }: { match: Match; action: Action }): ReactNode {
  const [, navigate] = useLocation();
  const entered = useStore(myTournaments).at(-1);
  const leave: Task = () => request('match:leave', { matchId: match.id });
  if (match.binding) {
    return (
      <Confirm
        label={t({ message: 'Forfeit', context: 'button' })}
        question={t`Forfeit?`}
        answer={t`Yes, forfeit`}
        task={leave}
      >
        {forfeitText(match)}
      </Confirm>
    );
  }
  const leaveAndGoBack: Task = async () => {
    const reply = await leave();
    if (!reply.ok) return reply;
    // The server keeps a seat in a rematch open, and would offer it straight back.
    if (match.reservedFor) await request('match:decline', { matchId: match.id });
    navigate(entered ? tournamentPath(entered.id) : '/');
    return reply;
  };
  if (match.reservedFor || match.seats.filter((seat) => seat && !seat.bot).length === 1) {
    return (
      <Confirm
        label={t`Leave`}
        question={t`Leave this match?`}
        answer={t`Yes, leave`}
        task={leaveAndGoBack}
      >
        {t`The match is called off, and its link stops working. What you have built is kept.`}
      </Confirm>
    );
  }
  return (
    <ActionButton action={action} task={leaveAndGoBack} className="quiet">
      {t`Leave`}
    </ActionButton>
  );
}
