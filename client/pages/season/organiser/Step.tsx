import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './Step.module.css';

interface StepProps {
  icon: string;
  title: string;
  text: string;
  /** The buttons that take the step. */
  children: ReactNode;
}

/** Something for an organiser to do next. */
export function Step({ icon, title, text, children }: StepProps): ReactNode {
  return (
    <div className={styles.step}>
      <Icon outline={icon} className={styles.emblem} />
      <h2>{title}</h2>
      <p className="muted">{text}</p>
      <div className={clsx('row', styles.buttons)}>{children}</div>
    </div>
  );
}
