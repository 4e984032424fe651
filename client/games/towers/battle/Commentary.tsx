import { useState, type ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { DOUBLE_MANA_TICKS, TICKS_PER_SECOND } from '../../../../shared/games/towers/rules.ts';
import type { View } from '../../../../shared/games/towers/view.ts';
import styles from './Board.module.css';

const WARNING_SECONDS = 10;
const SHOWN_TICKS = 25;

interface TickView {
  tick: number;
  view: View;
  isOvertime: boolean;
}

function announcementBetween(before: TickView, after: TickView, names: BySeat<string>): string {
  const passes = (ticks: number): boolean =>
    before.view.countdown >= ticks && after.view.countdown < ticks;
  const isWarningDue = passes(WARNING_SECONDS * TICKS_PER_SECOND);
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
    ...(isWarningDue ? [`${WARNING_SECONDS} seconds left.`] : []),
    ...(isWarningDue && after.isOvertime ? ['Then tower health decides.'] : []),
  ].join(' ');
}

interface CommentaryProps {
  current: TickView;
  names: BySeat<string>;
}

/** A banner for key events, which screen readers announce. `names` must be bidi-isolated. */
export function Commentary({ current, names }: CommentaryProps): ReactNode {
  const [seen, setSeen] = useState({ current, text: '', at: 0 });
  const { tick } = current;
  if (tick !== seen.current.tick) {
    // Events skipped by seeking in a replay are not announced.
    const isJump = Math.abs(tick - seen.current.tick) > SHOWN_TICKS;
    const text = isJump ? '' : announcementBetween(seen.current, current, names);
    setSeen(text ? { current, text, at: tick } : { ...seen, current });
  }
  const age = tick - seen.at;
  return (
    <div className={styles.banner} aria-live="polite">
      {seen.text && age >= 0 && age < SHOWN_TICKS && <p key={seen.at}>{seen.text}</p>}
    </div>
  );
}
