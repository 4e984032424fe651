import { useEffect, useEffectEvent } from 'react';
import { playSound } from '../../../ui/sound.ts';
import { hasSameRanks } from '../scene/round.ts';
import { MIN_VOLLEY_MS } from '../scene/timing.ts';
import type { ShownRound } from '../scene/use-round.ts';

/** Sounds each round as its blows land. */
export function useSounds({ round, landedTick }: ShownRound, paceMs: number): void {
  const sound = useEffectEvent(() => {
    if (paceMs === 0 || landedTick !== round.tick) return;
    if (landedTick === 0) playSound('start');
    else if (!hasSameRanks(round.before, round.after)) playSound('fall');
    else if (paceMs >= MIN_VOLLEY_MS) playSound('hit');
  });
  useEffect(() => sound(), [landedTick]);
}
