import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import brokenShield from 'game-icon:broken-shield';
import swords from 'game-icon:crossed-swords';
import laurels from 'game-icon:laurels-trophy';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import type { Outcome } from '../../../shared/engine/game.ts';
import { routeRequest, type RouteName } from '../../../shared/protocol/routes.ts';
import type { GameClient } from '../../games/game-client.ts';
import { BASE_PATH } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { RatingChange } from '../../ui/Rating.tsx';
import { playSound } from '../../ui/sound.ts';
import { explanation, headline, type Ending } from './outcome-text.ts';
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

interface ResultProps extends Ending {
  /** The buttons. */
  children: ReactNode;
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
      aria-label={t`Result`}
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
            {t`Your rating: ${{ rating: rating.value + (rating.change ?? 0) }}`}{' '}
            <RatingChange change={rating.change ?? 0} />
          </p>
        )}
        {rating?.change === 0 && match.tick === 0 && outcome.winner === mySeat && (
          <p className="muted">{t`A win without a battle earns no rating.`}</p>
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
          {t`Save the transcript`}
        </a>
      )}
      <a
        className="button quiet"
        href={urlOf('GET /api/matches/:id/replay')}
        download={`muster-${matchId}.json`}
      >
        {t`Save the replay`}
      </a>
    </>
  );
}
