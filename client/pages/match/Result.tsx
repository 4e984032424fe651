import { clsx } from 'clsx';
import brokenShield from 'game-icon:broken-shield';
import swords from 'game-icon:crossed-swords';
import laurels from 'game-icon:laurels-trophy';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import type { Outcome } from '../../../shared/engine/game.ts';
import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { routeRequest, type RouteName } from '../../../shared/protocol/routes.ts';
import type { GameClient } from '../../games/game-client.ts';
import { BASE_PATH } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { nameIn } from '../../ui/player-name.ts';
import { RatingChange } from '../../ui/Rating.tsx';
import { playSound } from '../../ui/sound.ts';
import { seriesResult } from './series-line.ts';
import styles from './Result.module.css';

const NextOpponent = lazy(async () => ({
  default: (await import('../tournament/NextOpponent.tsx')).NextOpponent,
}));
const SoloStanding = lazy(() => import('../players/SoloStanding.tsx'));

const MIN_DELAY_MS = 700;

/** Lets the board finish showing the last attack before the result appears. */
export const resultDelayMs = (game: GameClient, outcome: Outcome | null | undefined): number =>
  Math.max(MIN_DELAY_MS, (outcome && game.resultDelayMs?.(outcome)) ?? 0);

interface ResultProps {
  game: GameClient;
  match: Match;
  outcome: Outcome;
  mySeat: Seat | null;
  /** The battle is a simulation with other loadouts. */
  isWhatIf?: boolean;
  /** The buttons. */
  children: ReactNode;
}

function headline({ match, outcome: { winner, reason }, mySeat, isWhatIf }: ResultProps): string {
  if (reason === 'unfinished') return 'No result';
  if (isWhatIf) return 'What if';
  if (winner === null) return match.solo ? 'Game over' : 'Draw';
  if (mySeat === null) return `${nameIn(match, winner)} wins`;
  return winner === mySeat ? 'Victory' : 'Defeat';
}

function explanation({ game, match, outcome, mySeat, isWhatIf }: ResultProps): string {
  const { winner, reason } = outcome;
  if (match.solo)
    return `${outcome.scores?.[0] ?? 0} points. ${game.describeSolo?.(outcome, match.tick) ?? ''}`;
  if (reason === 'unfinished') return 'The outside judge stopped before it sent a result.';
  if (winner === null) {
    if (reason === 'relayed') return 'The outside judge called it a tie.';
    return reason === 'fault'
      ? 'Both programs broke down.'
      : game.describeOutcome(outcome, match.tick, match);
  }
  const loser = otherSeat(winner);
  const call = (seat: Seat, you: string): string => (seat === mySeat ? you : nameIn(match, seat));
  if (reason === 'relayed')
    return 'An outside judge played this match and sent the result. It is unrated.';
  if (reason === 'fault') return `The program of ${nameIn(match, loser)} broke down.`;
  if (reason === 'resign') return `${call(loser, 'You')} resigned.`;
  if (reason === 'forfeit' && match.binding)
    return `${call(loser, 'You')} forfeited before the battle.`;
  if (reason === 'forfeit') {
    return `${call(loser, 'You')} ${loser === mySeat ? 'were' : 'was'} not ready in time.`;
  }
  return `${call(winner, 'You')} ${isWhatIf ? 'would have beaten' : 'beat'} ${call(loser, 'you')} ${game.describeOutcome(outcome, match.tick, match)}.`;
}

export function Result(props: ResultProps): ReactNode {
  const { match, outcome, mySeat } = props;
  const rating = mySeat === null ? null : match.seats[mySeat]?.rating;
  const scoreSentence = seriesResult(match, mySeat);
  const seriesScore = scoreSentence && <p className={styles.highlight}>{scoreSentence}</p>;
  const isDraw = outcome.winner === null && !match.solo;
  // A solo game ends with a score, and is never a defeat.
  const isDefeat = !match.solo && !isDraw && mySeat !== null && outcome.winner !== mySeat;
  useEffect(() => playSound(isDefeat || isDraw ? 'defeat' : 'victory'), [isDefeat, isDraw]);

  return (
    <section
      className={clsx('panel', styles.result)}
      data-part="result"
      aria-label="Result"
      data-side={outcome.winner}
    >
      <Icon
        outline={isDraw ? swords : isDefeat ? brokenShield : laurels}
        className={isDefeat || isDraw ? 'muted' : ''}
      />
      <div role="alert" className={styles.text}>
        <h2>{headline(props)}</h2>
        <p className="muted">{explanation(props)}</p>
        {match.solo && (
          <Suspense>
            <SoloStanding match={match} />
          </Suspense>
        )}
        {match.tournamentId === null ? (
          seriesScore
        ) : (
          <Suspense fallback={seriesScore}>
            <NextOpponent
              tournamentId={match.tournamentId}
              matchId={match.id}
              seriesScore={seriesScore}
            />
          </Suspense>
        )}
        {rating && (
          <p className={styles.highlight}>
            Your rating: {rating.value + (rating.change ?? 0)}{' '}
            <RatingChange change={rating.change ?? 0} />
          </p>
        )}
        {rating?.change === 0 && match.tick === 0 && outcome.winner === mySeat && (
          <p className="muted">A win without a battle earns no rating.</p>
        )}
      </div>
      <div className="row">{props.children}</div>
    </section>
  );
}

export function Downloads({ matchId, game }: { matchId: string; game: GameClient }): ReactNode {
  const urlOf = (route: RouteName): string =>
    BASE_PATH + routeRequest(route, { params: { id: matchId } }).path;
  return (
    <>
      {game.hasTranscript && (
        <a
          className="button quiet"
          href={urlOf('GET /api/matches/:id/transcript')}
          download={`muster-${matchId}.txt`}
        >
          Save the transcript
        </a>
      )}
      <a
        className="button quiet"
        href={urlOf('GET /api/matches/:id/replay')}
        download={`muster-${matchId}.json`}
      >
        Save the replay
      </a>
    </>
  );
}
