import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { View } from '../../../shared/games/towers/view.ts';
import { MINI_SIZE, paintMiniField } from './field/paint-mini-field.ts';
import styles from './MiniBoard.module.css';

export function MiniBoard({ view }: { view: View }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (ctx) paintMiniField(ctx, view);
  }, [view]);
  return <canvas ref={canvas} className={styles.mini} {...MINI_SIZE} aria-hidden="true" />;
}
