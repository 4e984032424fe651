import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Coin } from '../../campaign/badges.tsx';
import styles from './Purse.module.css';

interface PurseProps {
  gold: number;
  /** Whether some of it would be lost to the purse's limit. */
  isOverflowing?: boolean;
  className?: string;
}

export const Purse = ({ gold, isOverflowing, className }: PurseProps): ReactNode => (
  <span className={clsx(styles.purse, gold < 0 && 'error', className)}>
    <Coin />
    <b key={gold} data-part="gold">
      {gold}
    </b>
    <span className="unseen">
      {' '}
      {t({ message: 'gold', comment: 'Read aloud after the amount in a purse.' })}{' '}
    </span>
    {isOverflowing && (
      <span className={styles.alert} aria-hidden="true">
        !
      </span>
    )}
  </span>
);
