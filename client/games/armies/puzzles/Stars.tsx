import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { MAX_STARS } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import styles from './Stars.module.css';

const STAR = 'M12 2l3 6.5 7 .9-5.2 4.9 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.9z';

export function Star({ isEarned = true }: { isEarned?: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={clsx(styles.star, isEarned && styles.earned)} aria-hidden>
      <path d={STAR} />
    </svg>
  );
}

/** Three stars, of which `count` are gold. They take their size from the font. */
export function Stars({ count, className }: { count: number; className?: string }): ReactNode {
  return (
    <span
      className={clsx(styles.stars, className)}
      role="img"
      aria-label={t`${{ stars: count }} of ${{ most: MAX_STARS }} stars`}
    >
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <Star key={index} isEarned={index < count} />
      ))}
    </span>
  );
}
