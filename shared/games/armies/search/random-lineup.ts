import type { Rng } from '../../../engine/rng.ts';
import { isInRange } from '../battle.ts';
import { isWeapon, totalOf } from '../items.ts';
import { budgetLeft, hasTooMany } from '../restrictions.ts';
import { MAX_SLOTS, MAX_UNITS, type Rules } from '../rules.ts';
import { carriedBy, type Gear, type Lineup } from './lineup.ts';

/** Scores equipment for a position. Only the top-scoring available options are picked from. */
export type Preference = (gear: Gear, position: number) => number;

export const noPreference: Preference = () => 0;

/** Prefers a weapon, then one that is in range from there, then armour in the other slot. */
export const preferWeapons: Preference = ({ items }, position) => {
  const weapons = items.filter(isWeapon);
  if (!weapons.some((weapon) => isInRange(weapon, position))) return Math.min(1, weapons.length);
  return weapons.length === 1 && totalOf(items, 'slots') >= MAX_SLOTS ? 3 : 2;
};

/** A legal lineup of as many units as possible. Filling in random order spreads the budget. */
export function randomLineup(
  options: Gear[],
  preference: Preference,
  rules: Rules,
  rng: Rng,
): Lineup {
  const cheapest = Math.min(...options.map(({ items }) => totalOf(items, 'price')));
  const places = Array<Gear | null>(MAX_UNITS).fill(null);
  const taken = (): Lineup => places.filter((gear) => gear !== null);
  let unfilled = [...places.keys()];
  while (unfilled.length > 0) {
    const position = rng.pick(unfilled);
    unfilled = unfilled.filter((other) => other !== position);
    const carried = carriedBy(taken());
    const open = options.filter(({ items }) => {
      const together = [...carried, ...items];
      const leavesEnough = budgetLeft(together, rules) >= unfilled.length * cheapest;
      return leavesEnough && !items.some((item) => hasTooMany(item, together, rules));
    });
    const best = Math.max(...open.map((gear) => preference(gear, position)));
    if (open.length > 0)
      places[position] = rng.pick(open.filter((gear) => preference(gear, position) === best));
  }
  return taken();
}
