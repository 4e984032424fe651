import type { ReactNode } from 'react';
import type { Seat } from '../../shared/engine/seat.ts';
import styles from './LineupRow.module.css';

interface LineupRowProps {
  side: Seat;
  label: string;
  /** The figures as SVG elements, the front one first. */
  children: ReactNode;
}

/** Figures that stand in a row, facing the other side. They shrink if the row is too narrow. */
export function LineupRow({ side, label, children }: LineupRowProps): ReactNode {
  return (
    <div className={styles.row} data-side={side} role="img" aria-label={label}>
      {children}
    </div>
  );
}
