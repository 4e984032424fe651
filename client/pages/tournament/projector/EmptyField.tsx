import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Scenery } from './Scenery.tsx';
import styles from './EmptyField.module.css';

/** Takes the place and the size of the featured board, with a message in its middle. */
export function EmptyField({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <Scenery />
      {children}
    </div>
  );
}

export const LoadingField = (): ReactNode => (
  <EmptyField>
    <p className={styles.loading}>{t`Loading…`}</p>
  </EmptyField>
);
