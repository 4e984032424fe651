import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup } from '../../../../shared/games/arena/battle.ts';
import { healthShares } from '../text.ts';
import styles from './Scoreboard.module.css';

interface ScoreboardProps {
  names: BySeat<string>;
  mySeat: Seat | null;
  setup: Setup;
  health: BySeat<number>;
  round: number;
  /** True at the round limit, where the percentage of health left decides the winner. */
  showsShares: boolean;
  status: string;
  isLive: boolean;
}

export function Scoreboard(props: ScoreboardProps): ReactNode {
  const { names, mySeat, setup, health, round, showsShares, status, isLive } = props;
  const shown = showsShares ? healthShares(setup, health) : health;
  return (
    <div className={styles.scoreboard}>
      {SEATS.map((seat) => (
        <div key={seat} className={styles.score} data-side={seat}>
          <p>
            <bdi className="clip">{names[seat]}</bdi>
            {seat === mySeat && <span className="muted">{t`You`}</span>}
            <span className={styles.health} data-part="arena-health">
              {shown[seat]}
            </span>
          </p>
          <div
            className={styles.bar}
            role="meter"
            aria-label={t`Health of ${{ name: names[seat] }}`}
            aria-valuenow={health[seat]}
            aria-valuemax={setup.fighters[seat].health}
            style={{ '--left': health[seat] / setup.fighters[seat].health } as CSSProperties}
          />
        </div>
      ))}
      <div className={styles.round}>
        <h2>
          {round === 0
            ? t({
                message: 'Ready',
                context: 'battle',
                comment: 'In place of the round’s number, before the first.',
              })
            : t({ message: `Round ${round}`, context: 'battle' })}
        </h2>
        <p className="caption" data-live={isLive}>
          {status}
        </p>
      </div>
    </div>
  );
}
