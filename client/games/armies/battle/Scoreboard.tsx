import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { totalsOf, type History } from './history.ts';
import { useDelayedRound, type Round } from './round.ts';
import { SCORE_LAG, TRANSITION } from './timing.ts';
import styles from './Scoreboard.module.css';

interface ScoreboardProps {
  names: BySeat<string>;
  mySeat: Seat | null;
  history: History;
  round: number;
  landed: Round;
  status: string;
}

export function Scoreboard({
  names,
  mySeat,
  history,
  round,
  landed,
  status,
}: ScoreboardProps): ReactNode {
  const { hp, durationMs } = useDelayedRound(landed, SCORE_LAG);
  const totals = totalsOf(hp);
  return (
    <div className={styles.scoreboard}>
      {SEATS.map((side) => (
        <div key={side} className={styles.score} data-side={side}>
          <p>
            <bdi className="clip">{names[side]}</bdi>
            <span className={styles.health}>
              {side === mySeat && 'You · '}
              {totals[side]} HP
            </span>
          </p>
          <div
            className={styles.bar}
            style={{
              backgroundSize: `${(100 * totals[side]) / at(history.totals, 0)[side]}%`,
              transitionDuration: `${durationMs * TRANSITION}ms`,
            }}
          />
        </div>
      ))}
      <div className={styles.round}>
        <h2>{round === 0 ? 'To arms' : `Round ${round}`}</h2>
        <p className={clsx('caption', status === 'Live' && styles.live)}>{status}</p>
      </div>
    </div>
  );
}
