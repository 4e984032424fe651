import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { Clock } from '../Clock.tsx';
import { stageName } from './labels.ts';
import { nextDeadline, pairsContinuously } from './progress.ts';

/**
 * Names the current round, with the countdown to its start or to the deadline for loadouts.
 * A continuous event has no rounds, and shows the time that it has left.
 */
export function CurrentRound({ tournament }: { tournament: Tournament }): ReactNode {
  const { phase, held, endsAt, nextAt } = tournament;
  const hold = held && <span className="warning"> · Start held</span>;
  if (phase === 'paused') {
    return (
      <>
        {stageName(tournament)}
        <span className="warning"> · Paused</span>
      </>
    );
  }
  if (pairsContinuously(tournament)) {
    return (
      <>
        Time left: <Clock until={endsAt} />
        {hold}
      </>
    );
  }
  const deadline = nextDeadline(tournament);
  return (
    <>
      {stageName(tournament)}
      {deadline !== null && (nextAt === null ? ' · time to build:' : ' in')}{' '}
      <Clock until={deadline} />
      {hold}
    </>
  );
}
