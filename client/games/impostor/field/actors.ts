import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import type { PlacedCharacter } from './Characters.tsx';

/** Who is on a seat's board. A victim stays upright until its cycle has been `walked`. */
export function charactersOn(
  seat: Seat,
  { teams }: Setup,
  view: View,
  shownCycle = view.cycle,
): PlacedCharacter[] {
  const { crew, impostor } = view.boards[seat];
  return [
    ...crew.map(({ at: place, diedIn }, index): PlacedCharacter => ({
      character: at(teams[seat].crew, index),
      place,
      state: diedIn !== null && diedIn <= shownCycle ? 'dead' : undefined,
    })),
    { character: teams[otherSeat(seat)].impostor, place: impostor },
  ];
}
