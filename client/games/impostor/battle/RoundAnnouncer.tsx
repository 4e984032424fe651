import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';

const CYCLES_BETWEEN_SCORES = 6;

/** Cycles are faster than speech, so a screen reader gets every death but only some scores. */
function announcementOf(names: BySeat<string>, { teams }: Setup, { cycle, boards }: View): string {
  if (cycle === 0) return t`The duel begins.`;
  const deaths = SEATS.flatMap((seat) =>
    boards[seat].crew.flatMap(({ diedIn }, index) =>
      diedIn === cycle
        ? [t`${{ player: names[seat] }} loses ${{ crewmate: at(teams[seat].crew, index).name }}.`]
        : [],
    ),
  );
  if (deaths.length === 0 && cycle % CYCLES_BETWEEN_SCORES !== 0) return '';
  const [first, second] = names;
  const [firstScore, secondScore] = [boards[0].score, boards[1].score];
  const scores = t`${first} ${plural(firstScore, { one: '# point', other: '# points' })}, ${second} ${plural(secondScore, { one: '# point', other: '# points' })}.`;
  return [t`Cycle ${cycle}.`, ...deaths, scores].join(' ');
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
