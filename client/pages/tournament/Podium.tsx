import { t } from '@lingui/core/macro';
import crystalBall from 'game-icon:crystal-ball';
import type { ReactNode } from 'react';
import type { Predictor, Tournament } from '../../../shared/protocol/tournament.ts';
import { asSentence } from '../../i18n/translate.ts';
import { Icon } from '../../ui/Icon.tsx';
import { shownName } from '../../ui/player-name.ts';
import { PodiumFigure } from './PodiumFigure.tsx';
import { NO_CHAMPION } from './result-text.ts';
import { scoreText } from './show/pick-text.ts';
import styles from './Podium.module.css';

/** A longer name gets smaller letters, so that its words stay whole. Cyrillic is wider. */
const isLong = (name: string): boolean => name.length > (/\p{Script=Cyrillic}/u.test(name) ? 6 : 8);

const Name = ({ name }: { name: string }): ReactNode => <bdi data-long={isLong(name)}>{name}</bdi>;

interface StepsProps {
  /** Best first. */
  placed: { name: string; rank: number; bot?: boolean }[];
}

function Steps({ placed }: StepsProps): ReactNode {
  return (
    <ol className={styles.podium} aria-label={t`Podium`}>
      {placed.slice(0, 3).map(({ name, rank, bot }) => (
        <li key={rank} data-rank={rank}>
          <PodiumFigure name={name} rank={rank} className={styles.figure} />
          <div className={styles.step}>
            <Name name={shownName({ name, bot })} />
            <span className={styles.medal}>{rank}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}

function BestPredictor({ predictor }: { predictor: Predictor }): ReactNode {
  return (
    <div className={styles.predictor} role="group" aria-label={t`Best predictor`}>
      <Icon outline={crystalBall} />
      <div className={styles.step}>
        <Name name={shownName(predictor)} />{' '}
        <span className={styles.title}>
          {t`Best predictor`} <small>{scoreText(predictor)}</small>
        </span>
      </div>
    </div>
  );
}

/** The podium of any ranking, such as a season's. */
export const PodiumOf = ({ placed }: StepsProps): ReactNode => (
  <div className={styles.winners}>
    <Steps placed={placed} />
  </div>
);

export function Podium({ tournament }: { tournament: Tournament }): ReactNode {
  const [predictor] = tournament.predictors;
  return (
    <div className={styles.winners} data-predictor={predictor !== undefined}>
      {tournament.championId === null ? (
        <p className={styles.noChampion}>{asSentence(NO_CHAMPION)}</p>
      ) : (
        <Steps placed={tournament.standings.filter(({ status }) => status !== 'removed')} />
      )}
      {predictor && <BestPredictor predictor={predictor} />}
    </div>
  );
}
