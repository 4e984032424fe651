import type { ReactNode } from 'react';
import type { Seat } from '../../shared/engine/seat.ts';
import styles from './Name.module.css';

/** A name inside a sentence, in the colour of its side if it has one. A long one is cut short. */
export function Name({ side, children }: { side?: Seat; children: string }): ReactNode {
  return (
    <bdi className={styles.name} data-side={side}>
      {children}
    </bdi>
  );
}
