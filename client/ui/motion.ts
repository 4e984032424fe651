import { reducedMotion } from './reduced-motion.ts';

/** Shows a moment of a motion. `share` runs from 0 to 1. */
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
 * Poses something in every frame for a while, and returns a way to stop. With no time, or for a
 * visitor who wants less motion, it goes straight to the end.
 *
 * For what moves again and again: whenever a CSS animation starts or ends, Chromium sorts the whole
 * page into layers anew, which costs a slow device a third of a frame.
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
