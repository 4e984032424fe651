import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { GRID, slotsOf, SPIRAL, type Slot } from '../../../../shared/games/bricks/field.ts';

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const INVISIBLE = /^[\s\p{Cf}]*$/u;

/** Repeats a name's graphemes over the bricks, row by row, in its writing direction. */
export function brickLettersOf(name: string): (slot: Slot) => string {
  const letters = [...splitGraphemes(name)].filter((letter) => !INVISIBLE.test(letter));
  const direction = RIGHT_TO_LEFT.test(name) ? -1 : 1;
  const placeOf = ({ row, column }: Slot): number => row * GRID.columns + direction * column;
  const places = slotsOf(SPIRAL)
    .map(placeOf)
    .sort((a, b) => a - b);
  return (slot) => letters[places.indexOf(placeOf(slot)) % letters.length] ?? '';
}
