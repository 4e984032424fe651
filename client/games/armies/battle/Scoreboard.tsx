import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { bySeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { Picture } from '../../../art/Picture.tsx';
import { banner } from '../../../art/scenery.ts';
import { totalsOf, type Health } from '../scene/history.ts';
import styles from './Scoreboard.module.css';

const BANNERS = bySeat(banner);

interface ScoreboardProps {
  ref: Ref<HTMLDivElement>;
  names: BySeat<string>;
  mySeat: Seat | null;
  hp: Health;
  round: number;
  status: string;
}

export function Scoreboard({ ref, names, mySeat, hp, round, status }: ScoreboardProps): ReactNode {
  const totals = totalsOf(hp);
  return (
    <div ref={ref} className={styles.scoreboard}>
      {SEATS.map((side) => (
        <div key={side} className={styles.score} data-side={side}>
          <Picture drawing={BANNERS[side]} viewBox="-43 0 86 116" className={styles.banner} />
          <bdi className={clsx('clip', styles.name)}>{names[side]}</bdi>
          <div
            className={styles.bar}
            style={{ backgroundSize: `${(100 * totals[side]) / (FULL_HP * hp[side].length)}%` }}
          />
          <span className={styles.health}>
            {side === mySeat ? `You · ${totals[side]} HP` : `${totals[side]} HP`}
          </span>
        </div>
      ))}
      <div className={styles.round}>
        <h2>{round === 0 ? 'To arms' : `Round ${round}`}</h2>
        <p className={clsx('caption', status === 'Live' && styles.live)}>{status}</p>
      </div>
    </div>
  );
}
