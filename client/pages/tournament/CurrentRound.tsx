import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { Clock } from '../Clock.tsx';
import { stageName } from './labels.ts';
import { nextDeadline } from './progress.ts';

/** Names the current round, with the countdown to its start or to the deadline for loadouts. */
export function CurrentRound({ tournament }: { tournament: Tournament }): ReactNode {
  const deadline = nextDeadline(tournament);
  const beforeClock = tournament.nextAt === null ? ' · time to build:' : ' in';
  return (
    <>
      {stageName(tournament)}
      {tournament.phase === 'paused' ? (
        <span className="warning"> · Paused</span>
      ) : (
        deadline !== null && beforeClock
      )}{' '}
      <Clock until={deadline} />
    </>
  );
}
