import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Stalls } from '../Stalls.tsx';
import styles from './Market.module.css';

interface MarketProps extends Omit<ComponentProps<typeof Stalls>, 'showsPrices'> {
  /** More stalls than this scroll sideways. */
  inView?: number;
}

/** The stalls, under their awning. */
export function Market({ className, inView = 6, ...props }: MarketProps): ReactNode {
  const { length } = props.stalls;
  return (
    <section
      className={clsx(styles.market, length > inView && styles.scrolls, className)}
      aria-label={t`Market`}
    >
      {length === 0 ? (
        <p className="muted">{t`Nothing is for sale.`}</p>
      ) : (
        <Stalls {...props} showsPrices isCompact />
      )}
    </section>
  );
}
