import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { BySeat } from '../../../../../shared/engine/seat.ts';
import styles from './WinCount.module.css';

/** "2–3", with each side's number on its own side and in its colour. */
export function WinCount({
  wins,
  className,
}: {
  wins: BySeat<number>;
  className?: string;
}): ReactNode {
  return (
    <b className={clsx(styles.count, className)} data-part="win-count">
      <span data-side="0">{wins[0]}</span>–<span data-side="1">{wins[1]}</span>
    </b>
  );
}
