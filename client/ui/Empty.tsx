import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Empty.module.css';

/** The placeholder for an empty list. */
export function Empty({ icon, text }: { icon: string; text: string }): ReactNode {
  return (
    <p className={clsx('muted', styles.empty)}>
      <Icon outline={icon} />
      {text}
    </p>
  );
}
