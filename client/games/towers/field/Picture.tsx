import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import type { Pen } from './brush.ts';
import type { Frame } from './figures.ts';
import { paintBurst, paintRipples, paintShot } from './paint-effects.ts';
import { paintFigures, paintSites } from './paint-figures.ts';
import { paintGround } from './paint-ground.ts';
import { paintPlans, paintZone, type Plans } from './paint-plans.ts';
import type { Projection } from './projection.ts';
import { Scene } from './scene.ts';
import { playBurst } from './sounds.ts';
import { Sprites } from './sprites.ts';

/** With nothing new for this long, every effect has played out and the painting stops. */
const SETTLE_MS = 4000;
const MOST_DENSITY = 2;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

interface PictureProps {
  frame: Frame;
  paceMs: number;
  projection: Projection;
  plans: Plans | null;
}

function penOf(canvas: HTMLCanvasElement | null, density: number): Pen | undefined {
  const pen = canvas?.getContext('2d') ?? undefined;
  pen?.setTransform(density, 0, 0, density, 0, 0);
  return pen;
}

/** Two canvases: the ground, painted once, and over it all that moves. */
export function Picture({ frame, paceMs, projection, plans }: PictureProps): ReactNode {
  const ground = useRef<HTMLCanvasElement>(null);
  const action = useRef<HTMLCanvasElement>(null);
  const changedAt = useRef(0);
  const [scene] = useState(() => new Scene(playBurst));
  const { width, height } = projection.size;
  const density = Math.min(MOST_DENSITY, devicePixelRatio);
  const sprites = useMemo(() => new Sprites(projection.cell, density), [projection, density]);

  useLayoutEffect(() => {
    const pen = penOf(ground.current, density);
    if (pen) paintGround(pen, projection);
  }, [projection, density]);
  useLayoutEffect(() => scene.receive(frame, paceMs), [scene, frame, paceMs]);
  useLayoutEffect(() => {
    changedAt.current = performance.now();
  });

  const paint = useEffectEvent(() => {
    const pen = penOf(action.current, density);
    if (!pen) return;
    const brush = { pen, projection, sprites, clock: scene.clock, isCalm: calm.matches };
    pen.clearRect(0, 0, width, height);
    paintRipples(brush);
    if (plans) paintZone(brush, plans);
    paintSites(brush, scene.figures);
    paintFigures(brush, scene.figures);
    for (const shot of scene.shots) paintShot(brush, shot, scene.timeline.playhead);
    for (const burst of scene.bursts) paintBurst(brush, burst);
    if (plans) paintPlans(brush, plans);
  });

  useEffect(() => {
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      // By the last frame's time, so that a tab that was hidden catches up once.
      if (before - changedAt.current < SETTLE_MS) {
        scene.advance(Math.max(0, now - before));
        paint();
      }
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [scene]);

  const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
  return (
    <>
      <canvas ref={ground} {...pixels} />
      <canvas ref={action} {...pixels} />
    </>
  );
}
