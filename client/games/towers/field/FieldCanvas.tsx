import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { canvasPixelRatio } from '../../../art/canvas.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { playSound } from '../../../ui/sound.ts';
import type { Context2D } from './canvas.ts';
import type { Burst } from './effects.ts';
import type { Snapshot } from './entities.ts';
import { paintBurst, paintShot } from './paint-effects.ts';
import { paintEntities } from './paint-entities.ts';
import { paintGround } from './paint-ground.ts';
import { paintPlacements, paintZone, type PlacementOverlay } from './paint-placement.ts';
import { paintRipples } from './paint-river.ts';
import type { Projection } from './projection.ts';
import { Scene } from './scene.ts';
import { Sprites } from './sprites.ts';

/** Painting stops after this long without a change. By then every effect has ended. */
const IDLE_AFTER_MS = 4000;
/** Limits the rate of hit sounds, which a large fight would turn into a buzz. */
const MIN_SOUND_GAP_MS = 220;

interface FieldCanvasProps {
  snapshot: Snapshot;
  tickMs: number;
  projection: Projection;
  overlay: PlacementOverlay | null;
}

let lastSoundAt = -Infinity;

function playBurstSound({ kind }: Burst): void {
  if (kind === 'collapse') playSound('fall');
  const isLoud = kind === 'spark' || kind === 'splash' || kind === 'arrival';
  if (!isLoud || performance.now() - lastSoundAt < MIN_SOUND_GAP_MS) return;
  lastSoundAt = performance.now();
  playSound('hit');
}

function contextOf(canvas: HTMLCanvasElement | null, pixelRatio: number): Context2D | undefined {
  const ctx = canvas?.getContext('2d') ?? undefined;
  ctx?.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  return ctx;
}

/** Two canvases: the ground, painted once, and above it everything that moves. */
export function FieldCanvas(props: FieldCanvasProps): ReactNode {
  const { snapshot, tickMs, projection, overlay } = props;
  const ground = useRef<HTMLCanvasElement>(null);
  const foreground = useRef<HTMLCanvasElement>(null);
  const changedAt = useRef(0);
  const [scene] = useState(() => new Scene(playBurstSound));
  const { width, height } = projection.size;
  const pixelRatio = canvasPixelRatio();
  const sprites = useMemo(() => new Sprites(projection.cell, pixelRatio), [projection, pixelRatio]);

  useLayoutEffect(() => {
    const ctx = contextOf(ground.current, pixelRatio);
    if (ctx) paintGround({ ctx, projection, sprites });
  }, [projection, pixelRatio, sprites]);
  useLayoutEffect(() => scene.receive(snapshot, tickMs), [scene, snapshot, tickMs]);
  useLayoutEffect(() => {
    changedAt.current = performance.now();
  });

  const paint = useEffectEvent(() => {
    const ctx = contextOf(foreground.current, pixelRatio);
    if (!ctx) return;
    const reducesMotion = reducedMotion.matches;
    const render = { ctx, projection, sprites, clock: scene.clock, reducesMotion };
    sprites.startFrame();
    ctx.clearRect(0, 0, width, height);
    paintRipples(render);
    if (overlay) paintZone(render, overlay);
    paintEntities(render, scene.entities);
    for (const shot of scene.shots) paintShot(render, shot, scene.buffer.renderTick);
    for (const burst of scene.bursts) paintBurst(render, burst);
    if (overlay) paintPlacements(render, overlay);
  });

  useEffect(() => {
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      // Uses the previous frame's time, so that a tab that was hidden paints once on return.
      if (before - changedAt.current < IDLE_AFTER_MS) {
        scene.advance(Math.max(0, now - before));
        paint();
      }
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [scene]);

  const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
  return (
    <>
      <canvas ref={ground} {...pixels} />
      <canvas ref={foreground} {...pixels} />
    </>
  );
}
