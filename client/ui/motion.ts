import { reducedMotion } from './reduced-motion.ts';

/** Draws one frame of an animation. `progress` runs from 0 to 1. */
export type DrawFrame = (progress: number) => void;

interface Motion {
  draw: DrawFrame;
  startedAt: number;
  durationMs: number;
}

const motions = new Set<Motion>();
let isRunning = false;

function onFrame(now: number): void {
  for (const motion of motions) {
    const progress = Math.min(1, Math.max(0, now - motion.startedAt) / motion.durationMs);
    if (progress === 1) motions.delete(motion);
    motion.draw(progress);
  }
  isRunning = motions.size > 0;
  if (isRunning) requestAnimationFrame(onFrame);
}

/**
 * Calls `draw` in every frame for `durationMs`, and returns a function that stops it. With a zero
 * duration or reduced motion, it draws only the last frame.
 *
 * Use it for frequent animations: whenever a CSS animation starts or ends, Chromium recomputes the
 * whole page's layers, which costs a slow device a third of a frame.
 */
export function move(durationMs: number, draw: DrawFrame): () => void {
  const motion = { draw, startedAt: performance.now(), durationMs };
  if (durationMs === 0 || reducedMotion.matches) draw(1);
  else {
    motions.add(motion);
    draw(0);
    if (!isRunning) requestAnimationFrame(onFrame);
    isRunning = true;
  }
  return () => void motions.delete(motion);
}
