import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Footnote.module.css';

/** Keeps its height while empty, so the view above it does not move. */
export function Footnote({ text }: { text: string }): ReactNode {
  return <p className={clsx('muted', styles.footnote)}>{text}</p>;
}
