import type { ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { request } from '../../net/request.ts';
import { Confirm } from '../../ui/Confirm.tsx';

export function Resign({ match }: { match: Match }): ReactNode {
  const verb = match.solo ? 'Quit' : 'Resign';
  return (
    <Confirm
      label={verb}
      hotkey="q"
      question={`${verb}?`}
      answer={`Yes, ${verb.toLowerCase()}`}
      task={() => request('match:leave', { matchId: match.id })}
    >
      {match.solo
        ? 'The game ends here, and its score counts.'
        : 'The battle stops and your opponent wins.'}
    </Confirm>
  );
}
