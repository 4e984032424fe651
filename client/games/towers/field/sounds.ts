import { playSound } from '../../../ui/sound.ts';
import type { Burst } from './effects.ts';

/** A brawl would otherwise be a buzz. */
const MIN_SOUND_GAP_MS = 220;

let lastAt = -Infinity;

export function playBurst({ kind }: Burst): void {
  if (kind === 'collapse') playSound('fall');
  const isLoud = kind === 'spark' || kind === 'splash' || kind === 'arrival';
  if (!isLoud || performance.now() - lastAt < MIN_SOUND_GAP_MS) return;
  lastAt = performance.now();
  playSound('hit');
}
