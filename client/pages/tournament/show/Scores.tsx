import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Button } from '../../../ui/Button.tsx';
import { shownName } from '../../../ui/player-name.ts';
import { predictionSentence, scoreText } from './pick-text.ts';
import type { PickResult, Prediction } from './picks.ts';
import styles from './Scores.module.css';

const LATEST = 4;

const BADGES: Record<PickResult, string> = {
  waiting: '?',
  right: '+1',
  wrong: '0',
  drawn: '0',
  void: '–',
};

interface MyPicksProps {
  tournament: Tournament;
  predictions: Prediction[];
}

export function MyPicks({ tournament, predictions }: MyPicksProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (predictions.length === 0) return null;
  // Results first, so that a new round's picks do not push the last round's out of sight.
  const ordered = predictions.toSorted(
    (a, b) => Number(a.result === 'waiting') - Number(b.result === 'waiting'),
  );
  return (
    <div className="panel stack">
      <h3 className="caption">{t`Your picks`}</h3>
      <ul className={styles.rows} aria-label={t`Your picks`}>
        {(showsAll ? ordered : ordered.slice(0, LATEST)).map((prediction) => (
          <li key={prediction.pairing.id}>
            <span className={styles.badge} data-pick={prediction.result} aria-hidden="true">
              {BADGES[prediction.result]}
            </span>
            <span>{predictionSentence(tournament, prediction)}</span>
          </li>
        ))}
      </ul>
      {predictions.length > LATEST && (
        <Button className="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Show fewer` : t`Show all ${{ count: predictions.length }}`}
        </Button>
      )}
    </div>
  );
}

interface BestPredictorsProps {
  tournament: Tournament;
  myId: string | undefined;
  children: ReactNode;
}

export function BestPredictors({ tournament, myId, children }: BestPredictorsProps): ReactNode {
  const { predictors, phase } = tournament;
  return (
    <div className="panel stack">
      <h3 className="caption">{t`Best predictors`}</h3>
      {predictors.length === 0 ? (
        <p className="muted">
          {phase === 'finished'
            ? t`The tournament ended without a best predictor.`
            : t`Each right pick earns a point, and the best three appear here.`}
        </p>
      ) : (
        <ol className={styles.rows} aria-label={t`Best predictors`}>
          {predictors.map((predictor, index) => (
            <li key={predictor.playerId}>
              <span className={styles.badge} data-place={index + 1}>
                {index + 1}
              </span>
              <bdi className="clip">{shownName(predictor)}</bdi>{' '}
              {predictor.playerId === myId && <span className="caption">{t`You`}</span>}{' '}
              <span className={styles.figure}>{scoreText(predictor)}</span>
            </li>
          ))}
        </ol>
      )}
      {children}
    </div>
  );
}
