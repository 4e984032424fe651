import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { bySeat, SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { Picture } from '../../../art/Picture.tsx';
import { banner } from '../../../art/scenery.ts';
import styles from './Scoreboard.module.css';

const BANNERS = bySeat(banner);

export interface Score {
  heading: string;
  /** A line between the heading and the status. */
  detail?: ReactNode;
  status: string;
  isLive?: boolean;
  /** What stands below each name. */
  sides: BySeat<ReactNode>;
}

interface ScoreboardProps extends Score {
  ref: Ref<HTMLDivElement>;
  names: BySeat<string>;
}

export function Scoreboard(props: ScoreboardProps): ReactNode {
  const { ref, names, heading, detail, status, isLive, sides } = props;
  return (
    <div ref={ref} className={styles.scoreboard}>
      {SEATS.map((side) => (
        <div key={side} className={styles.score} data-side={side}>
          <Picture drawing={BANNERS[side]} viewBox="-43 0 86 116" className={styles.banner} />
          <bdi className={clsx('clip', styles.name)}>{names[side]}</bdi>
          {sides[side]}
        </div>
      ))}
      <div className={styles.round}>
        <h2>{heading}</h2>
        {detail}
        <p className={clsx('caption', isLive && styles.live)}>{status}</p>
      </div>
    </div>
  );
}
