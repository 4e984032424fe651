import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Landscape.module.css';

/** A decorative background of hills at night. Its parent must be positioned. */
export function Landscape({ className }: { className?: string }): ReactNode {
  return (
    <div className={clsx(styles.landscape, className)} aria-hidden="true">
      <svg viewBox="0 0 1440 300" preserveAspectRatio="xMidYMin slice">
        <path
          className={styles.far}
          d="M0 150l150-70 130 60 190-110 170 120 150-70 190 80 170-130 160 100 130-50v220H0z"
        />
        <path
          className={styles.near}
          d="M0 200l120-70 110 60 150-90 170 110 130-50 160 55 150-105 140 95 140-65 170 80v80H0z"
        />
      </svg>
    </div>
  );
}
