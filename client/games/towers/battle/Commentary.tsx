import { useState, type ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { DOUBLE_MANA_TICKS, TICKS_PER_SECOND } from '../../../../shared/games/towers/rules.ts';
import type { View } from '../../../../shared/games/towers/view.ts';

const LAST_CALL_SECONDS = 10;
const SHOWN_TICKS = 25;

interface Moment {
  tick: number;
  view: View;
  isOvertime: boolean;
}

function newsBetween(before: Moment, after: Moment, names: BySeat<string>): string {
  const passes = (ticks: number): boolean =>
    before.view.countdown >= ticks && after.view.countdown < ticks;
  const isLastCall = passes(LAST_CALL_SECONDS * TICKS_PER_SECOND);
  const fallen = TOWER_SITES.filter(
    (_, index) => before.view.towers[index] !== null && after.view.towers[index] === null,
  );
  return [
    ...fallen.map(
      ({ seat, place }) =>
        `${names[seat]} loses ${place === 'main' ? 'the main' : 'a side'} tower.`,
    ),
    ...(after.isOvertime && !before.isOvertime ? ['Overtime! The next tower wins.'] : []),
    ...(passes(DOUBLE_MANA_TICKS) ? ['Double mana!'] : []),
    ...(isLastCall ? [`${LAST_CALL_SECONDS} seconds left.`] : []),
    ...(isLastCall && after.isOvertime ? ['Then tower health decides.'] : []),
  ].join(' ');
}

/** Key events, as a banner that is also read out. The names must come isolated. */
export function Commentary({
  moment,
  names,
}: {
  moment: Moment;
  names: BySeat<string>;
}): ReactNode {
  const [seen, setSeen] = useState({ moment, text: '', at: 0 });
  const { tick } = moment;
  if (tick !== seen.moment.tick) {
    // What a jump through a replay passes over is no news.
    const isJump = Math.abs(tick - seen.moment.tick) > SHOWN_TICKS;
    const text = isJump ? '' : newsBetween(seen.moment, moment, names);
    setSeen(text ? { moment, text, at: tick } : { ...seen, moment });
  }
  const age = tick - seen.at;
  return (
    <div className="towers-news" aria-live="polite">
      {seen.text && age >= 0 && age < SHOWN_TICKS && <p key={seen.at}>{seen.text}</p>}
    </div>
  );
}
