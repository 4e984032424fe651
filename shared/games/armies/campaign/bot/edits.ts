import { at } from '../../../../engine/at.ts';
import type { Rng } from '../../../../engine/rng.ts';
import type { Item } from '../../items.ts';
import { MAX_ITEMS, MAX_UNITS } from '../../rules.ts';
import { fits, gearOf, withItem, withUnitMoved, type Lineup } from '../../search/lineup.ts';

const SLOTS = [...Array(MAX_ITEMS).keys()];

const equip = (lineup: Lineup, position: number, slot: number, item: Item): Lineup =>
  lineup.with(position, gearOf(withItem(at(lineup, position).items, slot, item)));

const recruit = (lineup: Lineup, position: number, item: Item): Lineup =>
  lineup.toSpliced(position, 0, gearOf([item]));

/** Every way to bring one more item into a lineup, on a new unit or an old one. */
export function placements(lineup: Lineup, item: Item): Lineup[] {
  const positions = [...lineup.keys()];
  const vacancies = lineup.length < MAX_UNITS ? [...positions, lineup.length] : [];
  return [
    ...vacancies.map((position) => recruit(lineup, position, item)),
    ...positions.flatMap((position) => SLOTS.map((slot) => equip(lineup, position, slot, item))),
  ];
}

/** A unit that is left with nothing leaves the lineup. */
function unequip(lineup: Lineup, position: number, slot: number): Lineup {
  const items = at(lineup, position).items.toSpliced(slot, 1);
  return items.length > 0 ? lineup.with(position, gearOf(items)) : lineup.toSpliced(position, 1);
}

function placeAtRandom(lineup: Lineup, item: Item, rng: Rng): Lineup {
  const isRecruit = lineup.length === 0 || (lineup.length < MAX_UNITS && rng.int(0, 2) === 0);
  return isRecruit
    ? recruit(lineup, rng.int(0, lineup.length), item)
    : equip(lineup, rng.int(0, lineup.length - 1), rng.pick(SLOTS), item);
}

function swapWithRandom(lineup: Lineup, position: number, slot: number, rng: Rng): Lineup {
  const otherPosition = rng.int(0, lineup.length - 1);
  const [mine, theirs] = [at(lineup, position).items, at(lineup, otherPosition).items];
  const otherSlot = rng.int(0, theirs.length - 1);
  const first = mine.with(slot, at(theirs, otherSlot));
  const second = theirs.with(otherSlot, at(mine, slot));
  return position !== otherPosition && fits(first) && fits(second)
    ? lineup.with(position, gearOf(first)).with(otherPosition, gearOf(second))
    : lineup;
}

/**
 * One change such as a player makes with a drag: it brings in one of `items`, moves a unit, or
 * moves, swaps or drops a carried item. The result is a legal army, but may not be affordable.
 */
export function randomEdit(lineup: Lineup, items: readonly Item[], rng: Rng): Lineup {
  const roll = rng.int(0, 9);
  if (roll < 5) return placeAtRandom(lineup, rng.pick(items), rng);
  const position = rng.int(0, lineup.length - 1);
  if (roll < 7) return withUnitMoved(lineup, position, rng.int(0, lineup.length - 1));
  const carried = at(lineup, position).items;
  const slot = rng.int(0, carried.length - 1);
  if (roll === 7) return swapWithRandom(lineup, position, slot, rng);
  const rest = unequip(lineup, position, slot);
  return roll === 8 && rest.length > 0 ? rest : placeAtRandom(rest, at(carried, slot), rng);
}
