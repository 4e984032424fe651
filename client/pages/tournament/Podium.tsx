import crystalBall from 'game-icon:crystal-ball';
import type { ReactNode } from 'react';
import type { Predictor, Tournament } from '../../../shared/protocol/tournament.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PodiumFigure } from './PodiumFigure.tsx';
import { NO_CHAMPION } from './result-text.ts';
import { scoreText } from './show/pick-text.ts';
import styles from './Podium.module.css';

/** A longer name gets smaller letters, so that its words stay whole. */
const SHORT_NAME = 8;

const Name = ({ name }: { name: string }): ReactNode => (
  <bdi data-long={name.length > SHORT_NAME}>{name}</bdi>
);

function Steps({ tournament }: { tournament: Tournament }): ReactNode {
  if (tournament.championId === null) return <p className={styles.noChampion}>{NO_CHAMPION}.</p>;
  const placed = tournament.standings.filter(({ status }) => status !== 'removed');
  return (
    <ol className={styles.podium} aria-label="Podium">
      {placed.slice(0, 3).map(({ playerId, name, rank }) => (
        <li key={playerId} data-rank={rank}>
          <PodiumFigure name={name} rank={rank} className={styles.figure} />
          <div className={styles.step}>
            <Name name={name} />
            <span className={styles.medal}>{rank}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}

function BestPredictor({ predictor }: { predictor: Predictor }): ReactNode {
  return (
    <div className={styles.predictor} role="group" aria-label="Best predictor">
      <Icon outline={crystalBall} />
      <div className={styles.step}>
        <Name name={predictor.name} />{' '}
        <span className={styles.title}>
          Best predictor <small>{scoreText(predictor)}</small>
        </span>
      </div>
    </div>
  );
}

export function Podium({ tournament }: { tournament: Tournament }): ReactNode {
  const [predictor] = tournament.predictors;
  return (
    <div className={styles.winners} data-predictor={predictor !== undefined}>
      <Steps tournament={tournament} />
      {predictor && <BestPredictor predictor={predictor} />}
    </div>
  );
}
