import type { CSSProperties, ReactNode } from 'react';
import { useSize } from '../ui/use-size.ts';
import styles from './ResultFrame.module.css';

interface ResultFrameProps {
  /** Empty until the battle has a result. */
  result: ReactNode;
  /** The board. It should subtract `--result` from its height, so that both fit on the screen. */
  children: ReactNode;
}

/** Puts the result below a board, or beside it on a short screen, so that it covers nothing. */
export function ResultFrame({ result, children }: ResultFrameProps): ReactNode {
  const [measured, size] = useSize();
  const style = { '--result-height': `${size?.height ?? 0}px` } as CSSProperties;
  return (
    <div className={styles.frame} data-has-result={Boolean(result)} style={style}>
      {children}
      <div ref={measured} className={styles.slot}>
        {result}
      </div>
    </div>
  );
}
