import type { ComponentProps, ReactNode } from 'react';
import { VIEW_BOX } from './layout.ts';
import styles from './BoardSvg.module.css';

/** The picture of one board. The other components in this folder draw inside it. */
export function BoardSvg(props: ComponentProps<'svg'>): ReactNode {
  return <svg className={styles.board} data-part="impostor-field" viewBox={VIEW_BOX} {...props} />;
}
