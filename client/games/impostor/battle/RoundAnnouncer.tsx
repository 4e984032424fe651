import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { plural } from '../../../ui/text.ts';

const CYCLES_BETWEEN_SCORES = 6;

/** Cycles are faster than speech, so a screen reader gets every death but only some scores. */
function announcementOf(names: BySeat<string>, { teams }: Setup, { cycle, boards }: View): string {
  if (cycle === 0) return 'The duel begins.';
  const deaths = SEATS.flatMap((seat) =>
    boards[seat].crew.flatMap(({ diedIn }, index) =>
      diedIn === cycle ? [`${names[seat]} loses ${at(teams[seat].crew, index).name}. `] : [],
    ),
  );
  if (deaths.length === 0 && cycle % CYCLES_BETWEEN_SCORES !== 0) return '';
  const scores = SEATS.map((seat) => `${names[seat]} ${plural(boards[seat].score, 'point')}`);
  return `Cycle ${cycle}. ${deaths.join('')}${scores.join(', ')}.`;
}

interface RoundAnnouncerProps {
  names: BySeat<string>;
  setup: Setup;
  view: View;
}

export function RoundAnnouncer({ names, setup, view }: RoundAnnouncerProps): ReactNode {
  return (
    <p className="unseen" role="status">
      {announcementOf(names, setup, view)}
    </p>
  );
}
