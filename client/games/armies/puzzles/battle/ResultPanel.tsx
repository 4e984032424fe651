import { useEffect, useId, useRef, type ReactNode } from 'react';
import styles from './ResultPanel.module.css';

interface ResultPanelProps {
  part: string;
  title: string;
  tone: 'win' | 'loss';
  /** Stands beside the title. */
  badge?: ReactNode;
  /** Read out with the title, when the panel takes the focus. */
  summary: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

/** What follows a battle. It takes the focus from the Skip button that it replaces. */
export function ResultPanel(props: ResultPanelProps): ReactNode {
  const { part, title, tone, badge, summary, children } = props;
  const ref = useRef<HTMLElement>(null);
  const id = useId();
  useEffect(() => ref.current?.focus(), []);
  return (
    <section
      ref={ref}
      className={styles.result}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-summary`}
      data-part={part}
      data-tone={tone}
    >
      <div id={`${id}-title`} className={styles.title}>
        <h2>{title}</h2> {badge}
      </div>
      <div id={`${id}-summary`} className={styles.summary}>
        {summary}
      </div>
      {children}
    </section>
  );
}
