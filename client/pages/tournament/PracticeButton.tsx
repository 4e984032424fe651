import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { matchPath } from '../../net/address.ts';
import { myMatches } from '../../net/my-matches.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';

/** Opens a match against a bot, under the tournament's rules. */
export function PracticeButton({
  tournament: { game, rules },
}: {
  tournament: Tournament;
}): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const existing = useStore(myMatches).find(
    (match) =>
      !match.binding &&
      match.game === game &&
      JSON.stringify(match.rules) === JSON.stringify(rules) &&
      match.seats.some((seat) => seat?.bot),
  );
  const practise: Task = async () => {
    const settings = {
      game,
      rules: await toRulesChoice(game, rules),
      opponent: 'bot',
      private: true,
    } as const;
    const reply = existing
      ? ({ ok: true, matchId: existing.id } as const)
      : await request('match:create', settings);
    if (reply.ok) navigate(matchPath(reply.matchId));
    return reply;
  };
  return (
    <>
      <ActionButton action={action} task={practise}>
        {t`Practise`}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
