import type { ReactNode } from 'react';
import styles from './After.module.css';

/** The page's part of a result: a sentence or two, above buttons that share the width. */
export function After({ text, children }: { text?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.after}>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}
