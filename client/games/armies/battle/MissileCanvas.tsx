import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { move } from '../../../ui/motion.ts';
import type { Layout } from './layout.ts';
import { missilePainter, type MissilePainter } from './missile-painter.ts';
import { MISSILES_END } from './timing.ts';
import type { AttackPath } from './attack-paths.ts';
import styles from './Attacks.module.css';

interface MissileCanvasProps {
  paths: AttackPath[];
  /** Each new round launches the missiles. Null draws nothing. */
  round: number | null;
  flightMs: number;
  layout: Layout;
}

/**
 * Draws missiles and their highlighted trails. As DOM elements they would take longer than a frame.
 */
export function MissileCanvas({ paths, round, flightMs, layout }: MissileCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<MissilePainter>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.current = missilePainter(canvas.current, layout);
  }, [layout]);

  const paint = useEffectEvent((progress: number) =>
    painter.current?.(paths, progress * MISSILES_END),
  );
  const launch = useEffectEvent(() => move(round === null ? 0 : flightMs * MISSILES_END, paint));
  useLayoutEffect(() => launch(), [round]);

  return <canvas ref={canvas} className={styles.missiles} data-part="missiles" />;
}
