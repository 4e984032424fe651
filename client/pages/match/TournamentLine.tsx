import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { useCountdown } from '../../ui/StartCountdown.tsx';

/** In whole minutes, so that nobody takes it for the time to build. */
function MinutesLeft({ endsAt }: { endsAt: number }): ReactNode {
  const minutes = Math.ceil(useCountdown(endsAt) / 60);
  return minutes > 0 && `${minutes} min of play left. `;
}

/** Names a match's tournament, and says how long a continuous one goes on. */
export function TournamentLine({ tournament }: { tournament: Tournament }): ReactNode {
  const { name, endsAt, timeUp, lastRounds } = tournament;
  return (
    <>
      <bdi>{name}</bdi>. {endsAt !== null && <MinutesLeft endsAt={endsAt} />}
      {timeUp && !lastRounds.cut && 'Time is up, but this match counts. '}
    </>
  );
}
