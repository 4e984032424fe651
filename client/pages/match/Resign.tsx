import type { ReactNode } from 'react';
import { request } from '../../net/request.ts';
import { Confirm } from '../../ui/Confirm.tsx';

export function Resign({ matchId }: { matchId: string }): ReactNode {
  return (
    <Confirm
      label="Resign"
      question="Resign?"
      answer="Yes, resign"
      task={() => request('match:leave', { matchId })}
    >
      The battle stops and your opponent wins.
    </Confirm>
  );
}
