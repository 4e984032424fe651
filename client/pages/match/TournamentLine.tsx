import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { useCountdown } from '../../ui/StartCountdown.tsx';
import { stageOfMatch, timeLeftSentence } from './tournament-text.ts';

function TimeLeft({ endsAt }: { endsAt: number }): ReactNode {
  return <>{timeLeftSentence(useCountdown(endsAt))} </>;
}

interface TournamentLineProps {
  tournament: Tournament;
  matchId: string;
}

/** Names a match's tournament and its round, or says how long continuous play goes on. */
export function TournamentLine({ tournament, matchId }: TournamentLineProps): ReactNode {
  const { name, endsAt, timeUp, lastRounds } = tournament;
  const stage = stageOfMatch(tournament, matchId);
  return (
    <>
      <bdi>{name}</bdi>. {stage && <strong>{stage}. </strong>}
      {endsAt !== null && <TimeLeft endsAt={endsAt} />}
      {timeUp && !lastRounds.cut && <>{t`Time is up, but this match counts.`} </>}
    </>
  );
}
