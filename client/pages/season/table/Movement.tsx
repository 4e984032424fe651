import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Move } from './table-rows.ts';
import { moveText } from './table-text.ts';
import styles from './Movement.module.css';

/** An arrow with the places gained or lost. */
export function Movement({ move }: { move: Move }): ReactNode {
  if (move === null) return null;
  const direction = move === 'new' ? move : move > 0 ? 'up' : move < 0 ? 'down' : 'none';
  const meaning = moveText(move);
  return (
    <span
      className={styles.move}
      data-direction={direction}
      role="img"
      aria-label={meaning}
      title={meaning}
    >
      {move === 'new'
        ? t({ message: 'New', context: 'season', comment: 'A tiny badge: new in the table.' })
        : Math.abs(move) || '–'}
    </span>
  );
}
