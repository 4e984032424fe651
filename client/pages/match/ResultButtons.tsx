import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { matchPath, tournamentPath } from '../../net/address.ts';
import { myMatches, rematchOffers } from '../../net/my-matches.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { interruptedPuzzle } from '../attention/puzzle-visit.ts';
import { Clock } from '../Clock.tsx';
import { ChallengeButton } from '../puzzles/challenge/ChallengeButton.tsx';
import { pairsContinuously } from '../tournament/progress.ts';
import { Rematch } from './Rematch.tsx';
import styles from './Result.module.css';

interface AfterMatchProps {
  match: Match;
  mySeat: Seat | null;
}

/** When the next game of a series starts without this player, if it is waiting for them. */
function useNextDeadline({ series }: Match): number | null {
  return useStore(myMatches).find(({ id }) => id === series?.nextId)?.deadline ?? null;
}

/** Leads to the tournament, the next game of the series or a rematch. */
function NextButton({
  match,
  mySeat,
  className,
}: AfterMatchProps & { className: string }): ReactNode {
  const { series } = match;
  const deadline = useNextDeadline(match);
  if (match.tournamentId !== null) {
    return (
      <Link href={tournamentPath(match.tournamentId)} className={clsx('button', className)}>
        {t`Tournament`}
      </Link>
    );
  }
  if (!series?.nextId) return <Rematch match={match} mySeat={mySeat} className={className} />;
  return (
    <Link href={matchPath(series.nextId)} className={clsx('button', className, styles.nextGame)}>
      {t`Game ${{ number: series.number + 1 }}`} <Clock until={deadline} />
    </Link>
  );
}

/**
 * The first buttons of a result, of which one is primary. After a defeat the challenge comes first,
 * unless the next game's clock is running or a tournament goes on without the player. A rematch on
 * offer stays second, but is the primary one.
 */
export function FirstButtons({
  game,
  match,
  mySeat,
}: AfterMatchProps & { game: GameClient }): ReactNode {
  const isClockRunning = useNextDeadline(match) !== null;
  const hasOffer = useStore(rematchOffers).some(({ matchId }) => matchId === match.rematchId);
  const isDefeat = mySeat !== null && match.outcome?.winner === otherSeat(mySeat);
  const tournament = useStore(myTournaments).find(({ id }) => id === match.tournamentId);
  // The next match of continuous play leaves no time for a challenge.
  const isContinuous = tournament !== undefined && pairsContinuously(tournament);
  if (!isDefeat || isContinuous || match.view === null || !game.challenges)
    return <NextButton match={match} mySeat={mySeat} className="primary" />;

  const me = tournament?.standings.find(
    ({ playerId }) => playerId === match.seats[mySeat]?.playerId,
  );
  const isNextFirst = isClockRunning || me?.status === 'out';
  const isNextPrimary = isNextFirst || hasOffer;
  const next = (
    <NextButton
      key="next"
      match={match}
      mySeat={mySeat}
      className={clsx(isNextPrimary && 'primary')}
    />
  );
  const tryAgain = (
    <ChallengeButton
      key="try-again"
      label={t`Try again against that army`}
      className={clsx(!isNextPrimary && 'primary', !isNextFirst && styles.tryAgain)}
      game={game}
      rules={match.rules.values}
      enemy={{ match, loser: mySeat }}
      opensAtOnce
    />
  );
  return isNextFirst ? [next, tryAgain] : [tryAgain, next];
}

/** Leads back to the puzzle that the match interrupted. */
export function PuzzleButton(): ReactNode {
  const path = useStore(interruptedPuzzle);
  return (
    path !== null && (
      <Link href={path} className="button">
        {t`Back to the puzzle`}
      </Link>
    )
  );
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
        {t`Tournament`}
      </Link>
    );
  }
  if (match.solo)
    return (
      <Link href={`/leaderboard/${match.game}`} className="button">
        {t`High scores`}
      </Link>
    );
  if (!match.quick || mySeat === null || match.series?.nextId) {
    return (
      <Link href="/" className="button">
        {t`Lobby`}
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
        {t`Queue again`}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
