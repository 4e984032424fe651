import { useState, type ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { DOUBLE_MANA_TICKS, TICKS_PER_SECOND } from '../../../../shared/games/towers/rules.ts';
import type { View } from '../../../../shared/games/towers/view.ts';

const LAST_CALL_SECONDS = 10;
const SHOWN_TICKS = 25;

function newsBetween(before: View, after: View, names: BySeat<string>): string {
  const passes = (ticks: number): boolean => before.countdown >= ticks && after.countdown < ticks;
  const fallen = TOWER_SITES.filter(
    (_, index) => before.towers[index] !== null && after.towers[index] === null,
  );
  return [
    ...fallen.map(
      ({ seat, place }) =>
        `${names[seat]} loses ${place === 'main' ? 'the main' : 'a side'} tower.`,
    ),
    ...(passes(DOUBLE_MANA_TICKS) ? ['Double mana!'] : []),
    ...(passes(LAST_CALL_SECONDS * TICKS_PER_SECOND) ? [`${LAST_CALL_SECONDS} seconds left.`] : []),
  ].join(' ');
}

/** Key events, as a banner that is also read out. The names must come isolated. */
export function Commentary({ view, names }: { view: View; names: BySeat<string> }): ReactNode {
  const [seen, setSeen] = useState({ view, text: '', at: 0 });
  if (view !== seen.view) {
    // What a jump through a replay passes over is no news.
    const isJump = Math.abs(seen.view.countdown - view.countdown) > SHOWN_TICKS;
    const text = isJump ? '' : newsBetween(seen.view, view, names);
    setSeen(text ? { view, text, at: view.countdown } : { ...seen, view });
  }
  const age = seen.at - view.countdown;
  return (
    <div className="towers-news" aria-live="polite">
      {seen.text && age >= 0 && age < SHOWN_TICKS && <p key={seen.at}>{seen.text}</p>}
    </div>
  );
}
