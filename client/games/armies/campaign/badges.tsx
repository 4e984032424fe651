import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { bySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { fill, outlined, oval, sparkle, type Drawing } from '../../../art/drawing.ts';
import { CLOTH } from '../../../art/palette.ts';
import { Picture } from '../../../art/Picture.tsx';
import styles from './badges.module.css';

const BOX = '-11 -11 22 22';
const SHIELD = 'M0 -9Q4 -7 8 -7.5Q9 5 0 10Q-9 5 -8 -7.5Q-4 -7 0 -9Z';

const shield = (colour: string, stroke: string): Drawing => ({
  ...outlined(SHIELD, colour, 1.4),
  stroke,
});

const NOT_WON = shield('#090c17', '#66719c');
const WON = bySeat((side) => [shield(CLOTH[side][0], '#fff3d6'), sparkle(0, 0, 5.5, '#fff')]);

const COIN = [
  outlined(oval(0, 1, 10), '#c98526', 2),
  fill(oval(0, -0.5, 8.7, 8.3), '#ffdc6b'),
  sparkle(0, -0.5, 6.5, '#c98526'),
];

export const WonShield = ({ side, className }: { side: Seat; className?: string }): ReactNode => (
  <Picture drawing={WON[side]} viewBox={BOX} className={className} />
);

interface WinShieldsProps {
  side: Seat;
  wins: number;
  needed: number;
  /** The latest shield has just been won, and is animated. */
  hasJustWon?: boolean;
  className?: string;
}

/** A shield for each win that is needed, filled from the side's own edge of the screen. */
export function WinShields(props: WinShieldsProps): ReactNode {
  const { side, wins, needed, hasJustWon, className } = props;
  return (
    <span
      className={clsx(styles.shields, side === 1 && styles.fromRight, className)}
      role="img"
      aria-label={t`${wins} of ${needed} wins`}
      data-part="wins"
    >
      {Array.from({ length: needed }, (_, index) => (
        <Picture
          key={index}
          drawing={index < wins ? WON[side] : NOT_WON}
          viewBox={BOX}
          className={clsx(hasJustWon && index === wins - 1 && styles.justWon)}
        />
      ))}
    </span>
  );
}

export const Coin = (): ReactNode => (
  <Picture drawing={COIN} viewBox={BOX} className={styles.coin} />
);

/** Marks an item that is being bought, or was bought for this battle. */
export const NewTag = ({ className }: { className?: string }): ReactNode => (
  <span className={clsx(styles.newTag, className)} data-part="new">
    {t({
      message: 'New',
      context: 'item',
      comment: 'A tiny tag on an item that was just bought. About 5 letters.',
    })}
  </span>
);
