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
  /** Each new round drains the bars, and null leaves them as the cards show them. */
  round: number | null;
  durationMs: number;
  layout: Layout;
}

/**
 * A card's bar jumps to its new level, and this lays the lost health over it and shrinks that
 * away. Ten bars that moved by themselves would be ten layers, too many for a slow device.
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

  const paint = useEffectEvent((share: number) => painter.current?.(losses, share));
  const animate = useEffectEvent(() => move(round === null ? 0 : durationMs, paint));
  useLayoutEffect(() => animate(), [round]);

  return <canvas ref={canvas} className={styles.healthLoss} data-part="drains" aria-hidden="true" />;
}
