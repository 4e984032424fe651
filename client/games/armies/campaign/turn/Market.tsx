import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Stalls } from '../../builder/Stalls.tsx';
import styles from './Market.module.css';

/** More than this scroll sideways. */
const STALLS_IN_VIEW = 6;

/** This turn's stalls, under their awning. */
export function Market({
  className,
  ...props
}: Omit<ComponentProps<typeof Stalls>, 'showsPrices'>): ReactNode {
  const { length } = props.stalls;
  return (
    <section
      className={clsx(styles.market, length > STALLS_IN_VIEW && styles.scrolls, className)}
      aria-label="Market"
    >
      {length === 0 ? (
        <p className="muted">Nothing is for sale.</p>
      ) : (
        <Stalls {...props} showsPrices isCompact />
      )}
    </section>
  );
}
