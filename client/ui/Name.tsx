import type { ReactNode } from 'react';
import type { Seat } from '../../shared/engine/seat.ts';
import styles from './Name.module.css';

/** A player's or a unit's name inside a sentence, in its side's colour. A long one is cut short. */
export function Name({ side, children }: { side: Seat; children: string }): ReactNode {
  return (
    <bdi className={styles.name} data-side={side}>
      {children}
    </bdi>
  );
}
