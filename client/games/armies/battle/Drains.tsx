import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { move } from '../../../ui/motion.ts';
import { drainPainter, type Drain, type DrainPainter } from './drain-painter.ts';
import type { Layout } from './layout.ts';

interface DrainsProps {
  drains: Drain[];
  /** Each new round drains the bars, and null leaves them as the cards show them. */
  round: number | null;
  durationMs: number;
  layout: Layout;
}

/**
 * A card's bar jumps to its new level, and this lays the lost health over it and shrinks that
 * away. Ten bars that moved by themselves would be ten layers, too many for a slow device.
 */
export function Drains({ drains, round, durationMs, layout }: DrainsProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<DrainPainter>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.current = drainPainter(canvas.current, layout);
  }, [layout]);

  const paint = useEffectEvent((share: number) => painter.current?.(drains, share));
  const drain = useEffectEvent(() => move(round === null ? 0 : durationMs, paint));
  useLayoutEffect(() => drain(), [round]);

  return <canvas ref={canvas} className="drains" aria-hidden="true" />;
}
