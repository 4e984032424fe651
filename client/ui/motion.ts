import { reducedMotion } from './reduced-motion.ts';

/** Shows a moment of a motion. `share` runs from 0 to 1. */
export type Pose = (share: number) => void;

interface Motion {
  pose: Pose;
  startedAt: number;
  durationMs: number;
}

const motions = new Set<Motion>();
let isAwake = false;

function onFrame(now: number): void {
  for (const motion of motions) {
    const share = Math.min(1, Math.max(0, now - motion.startedAt) / motion.durationMs);
    if (share === 1) motions.delete(motion);
    motion.pose(share);
  }
  isAwake = motions.size > 0;
  if (isAwake) requestAnimationFrame(onFrame);
}

/**
 * Poses something in every frame for a while, and returns a way to stop. With no time, or for a
 * visitor who wants less motion, it goes straight to the end.
 *
 * For what moves again and again: whenever a CSS animation starts or ends, Chromium sorts the whole
 * page into layers anew, which costs a slow device a third of a frame.
 */
export function move(durationMs: number, pose: Pose): () => void {
  const motion = { pose, startedAt: performance.now(), durationMs };
  if (durationMs === 0 || reducedMotion.matches) pose(1);
  else {
    motions.add(motion);
    pose(0);
    if (!isAwake) requestAnimationFrame(onFrame);
    isAwake = true;
  }
  return () => void motions.delete(motion);
}
