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

/** The button to leave before the battle. It asks first if leaving forfeits or cancels the match. */
export function Leave({ match, action }: { match: Match; action: Action }): ReactNode {
  const [, navigate] = useLocation();
  const entered = useStore(myTournaments).at(-1);
  const leave: Task = () => request('match:leave', { matchId: match.id });
  if (match.binding) {
    return (
      <Confirm label="Forfeit" question="Forfeit?" answer="Yes, forfeit" task={leave}>
        Your opponent wins the {(match.series?.bestOf ?? 1) > 1 ? 'series' : 'match'}
        {match.rated && ', and your rating falls'}.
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
      <Confirm label="Leave" question="Leave this match?" answer="Yes, leave" task={leaveAndGoBack}>
        The match is called off, and its link stops working. What you have built is kept.
      </Confirm>
    );
  }
  return (
    <ActionButton action={action} task={leaveAndGoBack} className="quiet">
      Leave
    </ActionButton>
  );
}
