import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { CLOTH } from '../../../art/palette.ts';
import { clockOffset } from '../../../net/my-matches.ts';
import type { Size } from '../../../ui/use-size.ts';
import type { Snapshot, FrameSource } from '../motion/frame-source.ts';
import { brickLettersOf } from '../paint/brick-letters.ts';
import { Renderer } from '../paint/renderer.ts';

/** Painting stops after this long without a change. By then every effect has ended. */
const IDLE_AFTER_MS = 6000;
const MAX_PIXEL_RATIO = 3;

interface FieldCanvasProps extends Omit<Snapshot, 'waitMs'> {
  /** When play resumes, on the server's clock. Infinity while the game is paused. */
  resumeAt: number | null;
  source: FrameSource;
  rules: Rules;
  seat: Seat;
  name: string;
  size: Size;
  hasSound: boolean;
}

export function FieldCanvas(props: FieldCanvasProps): ReactNode {
  const { source, rules, seat, name, hasSound, tick, board, tickMs, seq, resumeAt } = props;
  const wall = useRef<HTMLCanvasElement>(null);
  const foreground = useRef<HTMLCanvasElement>(null);
  const changedAt = useRef(0);
  const letterOn = useMemo(() => brickLettersOf(name), [name]);
  const pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
  const width = Math.round(props.size.width * pixelRatio);
  const height = Math.round(props.size.height * pixelRatio);

  useLayoutEffect(() => {
    const waitMs = Math.max(0, (resumeAt ?? 0) - clockOffset.get() - Date.now());
    source.receive({ tick, board, tickMs, seq, waitMs }, performance.now());
  }, [source, tick, board, tickMs, seq, resumeAt]);
  useLayoutEffect(() => {
    changedAt.current = performance.now();
  });

  const paint = useEffectEvent((renderer: Renderer, now: number) => {
    const options = { colour: CLOTH[seat][0], letterOn, hasSound, isStill: tickMs === 0 };
    renderer.paint(source, options, now);
  });
  // A canvas is cleared when its size changes, so a new renderer has to paint it afresh.
  useEffect(() => {
    if (!wall.current || !foreground.current) return undefined;
    const renderer = new Renderer(wall.current, foreground.current, rules);
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      // Uses the previous frame's time, so that a tab that was hidden paints once on return.
      if (before - changedAt.current < IDLE_AFTER_MS) paint(renderer, now);
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [rules, width, height, letterOn]);

  return (
    <>
      <canvas ref={wall} width={width} height={height} />
      <canvas ref={foreground} width={width} height={height} />
    </>
  );
}
