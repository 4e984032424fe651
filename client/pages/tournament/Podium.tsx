import crown from 'game-icon:crown';
import crystalBall from 'game-icon:crystal-ball';
import type { ReactNode } from 'react';
import type { Predictor, Tournament } from '../../../shared/protocol/tournament.ts';
import { Icon } from '../../ui/Icon.tsx';
import { NO_CHAMPION } from './result-text.ts';
import { scoreText } from './show/pick-text.ts';
import styles from './Podium.module.css';

function Steps({ tournament }: { tournament: Tournament }): ReactNode {
  if (tournament.championId === null) return <p className={styles.noChampion}>{NO_CHAMPION}.</p>;
  const placed = tournament.standings.filter(({ status }) => status !== 'removed');
  return (
    <ol className={styles.podium} aria-label="Podium">
      {placed.slice(0, 3).map(({ playerId, name, rank }) => (
        <li key={playerId} data-rank={rank}>
          {rank === 1 && <Icon outline={crown} />}
          <bdi>{name}</bdi>
          <span className={styles.step}>{rank}</span>
        </li>
      ))}
    </ol>
  );
}

function BestPredictor({ predictor }: { predictor: Predictor }): ReactNode {
  return (
    <div className={styles.predictor} role="group" aria-label="Best predictor">
      <Icon outline={crystalBall} />
      <bdi>{predictor.name}</bdi>{' '}
      <span className={styles.plinth}>
        Best predictor <small>{scoreText(predictor)}</small>
      </span>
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
