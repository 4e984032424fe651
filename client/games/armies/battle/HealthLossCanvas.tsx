import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { move } from '../../../ui/motion.ts';
import {
  healthLossPainter,
  type HealthLoss,
  type HealthLossPainter,
} from './health-loss-painter.ts';
import type { Layout } from './layout.ts';
import styles from './Units.module.css';

interface HealthLossCanvasProps {
  losses: HealthLoss[];
  /** Each new round restarts the animation. Null turns it off. */
  round: number | null;
  durationMs: number;
  layout: Layout;
}

/**
 * Animates the health bars. A card's bar jumps to its new level, and this canvas draws the lost
 * part on top and shrinks it. Ten CSS transitions would need ten layers, too many for a slow
 * device.
 */
export function HealthLossCanvas({
  losses,
  round,
  durationMs,
  layout,
}: HealthLossCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<HealthLossPainter>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.current = healthLossPainter(canvas.current, layout);
  }, [layout]);

  const paint = useEffectEvent((progress: number) => painter.current?.(losses, progress));
  const animate = useEffectEvent(() => move(round === null ? 0 : durationMs, paint));
  useLayoutEffect(() => animate(), [round]);

  return (
    <canvas ref={canvas} className={styles.healthLoss} data-part="health-loss" aria-hidden="true" />
  );
}
