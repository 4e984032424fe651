import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { matchPath, tournamentPath } from '../../net/address.ts';
import { myMatches } from '../../net/my-matches.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { Clock } from '../Clock.tsx';
import { Rematch } from './Rematch.tsx';
import styles from './Result.module.css';

interface AfterMatchProps {
  match: Match;
  mySeat: Seat | null;
}

function NextGame({ matchId, number }: { matchId: string; number: number }): ReactNode {
  const deadline = useStore(myMatches).find(({ id }) => id === matchId)?.deadline;
  return (
    <Link href={matchPath(matchId)} className={clsx('button primary', styles.nextGame)}>
      Game {number} <Clock until={deadline} />
    </Link>
  );
}

/** The first button of a result. */
export function NextButton({ match, mySeat }: AfterMatchProps): ReactNode {
  const { series } = match;
  if (match.tournamentId !== null) {
    return (
      <Link href={tournamentPath(match.tournamentId)} className="button primary">
        Tournament
      </Link>
    );
  }
  if (series?.nextId) return <NextGame matchId={series.nextId} number={series.number + 1} />;
  return <Rematch match={match} mySeat={mySeat} />;
}

/** The last button of a result. */
export function ExitButton({ match, mySeat }: AfterMatchProps): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const entered = useStore(myTournaments).at(-1);
  if (match.tournamentId !== null) return null;
  // After practice, the button leads back to the tournament that the player is waiting in.
  if (entered && !match.quick) {
    return (
      <Link href={tournamentPath(entered.id)} className="button">
        Tournament
      </Link>
    );
  }
  if (match.solo)
    return (
      <Link href={`/leaderboard/${match.game}`} className="button">
        High scores
      </Link>
    );
  if (!match.quick || mySeat === null || match.series?.nextId) {
    return (
      <Link href="/" className="button">
        Lobby
      </Link>
    );
  }
  const queueAgain: Task = async () => {
    const queue = { game: match.game, rules: await toRulesChoice(match.game, match.rules) };
    const reply = await request('queue:join', { ...queue, bestOf: match.series?.bestOf });
    if (reply.ok) navigate(reply.matchId ? matchPath(reply.matchId) : '/');
    return reply;
  };
  return (
    <>
      <ActionButton action={action} task={queueAgain}>
        Queue again
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
