import { useEffect } from 'react';
import { playSound } from '../../../ui/sound.ts';
import { hasSameRanks } from '../scene/round.ts';
import { MIN_VOLLEY_MS } from '../scene/timing.ts';
import type { ShownRound } from '../scene/use-round.ts';

/** Sounds each round as its blows land. */
export function useSounds({ round, landedTick }: ShownRound, paceMs: number): void {
  const { tick, before, after } = round;
  const hasDeath = !hasSameRanks(before, after);
  const isAudible = paceMs > 0 && landedTick === tick;
  const isTooFast = paceMs < MIN_VOLLEY_MS;
  useEffect(() => {
    if (!isAudible) return;
    if (tick === 0) playSound('start');
    else if (hasDeath) playSound('fall');
    else if (!isTooFast) playSound('hit');
  }, [tick, isAudible, hasDeath, isTooFast]);
}
