import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { move } from '../../../ui/motion.ts';
import type { Layout } from './layout.ts';
import { skyPainter, type SkyPainter } from './sky-painter.ts';
import { SKY_BUSY } from './timing.ts';
import type { Volley } from './volleys.ts';

interface SkyProps {
  volleys: Volley[];
  /** Each new round launches them, and null keeps the sky empty. */
  round: number | null;
  flightMs: number;
  layout: Layout;
}

/** Missiles and the trails that they light. As elements they would take longer than a frame. */
export function Sky({ volleys, round, flightMs, layout }: SkyProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<SkyPainter>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.current = skyPainter(canvas.current, layout);
  }, [layout]);

  const paint = useEffectEvent((share: number) => painter.current?.(volleys, share * SKY_BUSY));
  const launch = useEffectEvent(() => move(round === null ? 0 : flightMs * SKY_BUSY, paint));
  useLayoutEffect(() => launch(), [round]);

  return <canvas ref={canvas} className="sky" />;
}
