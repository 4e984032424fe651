import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { MAX_STARS } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import { Star } from '../../../games/armies/puzzles/Stars.tsx';
import type { BestOf } from '../progress/use-progress.ts';
import styles from './StarTotal.module.css';
import { starsIn, type Course } from './use-course.ts';

interface StarTotalProps {
  puzzles: Course;
  bestOf: BestOf;
  className?: string;
}

export function StarTotal({ puzzles, bestOf, className }: StarTotalProps): ReactNode {
  const [stars, most] = [starsIn(puzzles, bestOf), puzzles.length * MAX_STARS];
  return (
    <span
      className={clsx(styles.total, className)}
      role="img"
      aria-label={t`${stars} of ${most} stars`}
      data-part="star-total"
    >
      <Star />
      <strong>{stars}</strong> / {most}
    </span>
  );
}
