import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
  const stage = stageName(tournament);
  const hold = held && <span className="warning"> · {t`Start held`}</span>;
  if (phase === 'paused') {
    return (
      <>
        {stage}
        <span className="warning"> · {t`Paused`}</span>
      </>
    );
  }
  if (pairsContinuously(tournament)) {
    return (
      <>
        <Trans>
          Time left: <Clock until={endsAt} />
        </Trans>
        {hold}
      </>
    );
  }
  const deadline = nextDeadline(tournament);
  return (
    <>
      {nextAt === null ? (
        stage
      ) : (
        <Trans comment="The stage, such as Round 2 of 4, begins after the countdown <0/>.">
          {stage} in <Clock until={nextAt} />
        </Trans>
      )}
      {nextAt === null && deadline !== null && (
        <>
          {' '}
          ·{' '}
          <Trans>
            time to build: <Clock until={deadline} />
          </Trans>
        </>
      )}
      {hold}
    </>
  );
}
