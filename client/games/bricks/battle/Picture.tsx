import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { clockOffset } from '../../../net/my-matches.ts';
import type { Snapshot, Source } from '../motion/source.ts';
import { letteringOf } from '../paint/letters.ts';
import { Painter } from '../paint/painter.ts';
import { PICTURE } from '../paint/pen.ts';
import { SIDE_COLOURS } from '../palette.ts';

/** With nothing new for this long, every effect has played out and the painting stops. */
const SETTLE_MS = 6000;
const MOST_DENSITY = 3;

interface PictureProps extends Omit<Snapshot, 'waitMs'> {
  /** When play goes on, on the server's clock. Infinity while it is paused. */
  resumeAt: number | null;
  source: Source;
  rules: Rules;
  seat: Seat;
  name: string;
  width: number;
  isHeard: boolean;
}

export function Picture(props: PictureProps): ReactNode {
  const { source, rules, seat, name, isHeard, tick, board, paceMs, seq, resumeAt } = props;
  const wall = useRef<HTMLCanvasElement>(null);
  const action = useRef<HTMLCanvasElement>(null);
  const changedAt = useRef(0);
  const letterOn = useMemo(() => letteringOf(name), [name]);
  const width = Math.round(props.width * Math.min(MOST_DENSITY, devicePixelRatio));
  const height = Math.round((width * PICTURE.height) / PICTURE.width);

  useLayoutEffect(() => {
    const waitMs = Math.max(0, (resumeAt ?? 0) - clockOffset.get() - Date.now());
    source.receive({ tick, board, paceMs, seq, waitMs }, performance.now());
  }, [source, tick, board, paceMs, seq, resumeAt]);
  useLayoutEffect(() => {
    changedAt.current = performance.now();
  });

  const paint = useEffectEvent((painter: Painter, now: number) => {
    const look = { colour: at(SIDE_COLOURS, seat), letterOn, isHeard, isStill: paceMs === 0 };
    painter.paint(source, look, now);
  });
  // A canvas is wiped when its size changes, so a new painter starts over.
  useEffect(() => {
    if (!wall.current || !action.current) return undefined;
    const painter = new Painter(wall.current, action.current, rules);
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      // By the last frame's time, so that a tab that was hidden catches up once.
      if (before - changedAt.current < SETTLE_MS) paint(painter, now);
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [rules, width, letterOn]);

  return (
    <>
      <canvas ref={wall} width={width} height={height} />
      <canvas ref={action} width={width} height={height} />
    </>
  );
}
