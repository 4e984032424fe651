import type { Rng } from '../../../engine/rng.ts';
import { isInRange } from '../battle.ts';
import { isWeapon, totalOf } from '../items.ts';
import { budgetLeft, hasTooMany } from '../restrictions.ts';
import { MAX_SLOTS, MAX_UNITS, type Rules } from '../rules.ts';
import { carriedBy, type Kit, type Lineup } from './lineup.ts';

/** How well a kit suits a position. Only the best that can be had are picked from. */
export type Taste = (kit: Kit, position: number) => number;

export const anyKit: Taste = () => 0;

/** Above all a weapon; then one that reaches from there; then armour in the other slot. */
export const sensibleKit: Taste = ({ items }, position) => {
  const weapons = items.filter(isWeapon);
  if (!weapons.some((weapon) => isInRange(weapon, position))) return Math.min(1, weapons.length);
  return weapons.length === 1 && totalOf(items, 'slots') >= MAX_SLOTS ? 3 : 2;
};

/** A legal lineup, as long as the rules allow. Places fill in any order, so any may get the money. */
export function randomLineup(kits: Kit[], taste: Taste, rules: Rules, rng: Rng): Lineup {
  const cheapest = Math.min(...kits.map(({ items }) => totalOf(items, 'price')));
  const places = Array<Kit | null>(MAX_UNITS).fill(null);
  const taken = (): Lineup => places.filter((kit) => kit !== null);
  let unfilled = [...places.keys()];
  while (unfilled.length > 0) {
    const position = rng.pick(unfilled);
    unfilled = unfilled.filter((other) => other !== position);
    const carried = carriedBy(taken());
    const open = kits.filter(({ items }) => {
      const together = [...carried, ...items];
      const leavesEnough = budgetLeft(together, rules) >= unfilled.length * cheapest;
      return leavesEnough && !items.some((item) => hasTooMany(item, together, rules));
    });
    const best = Math.max(...open.map((kit) => taste(kit, position)));
    if (open.length > 0)
      places[position] = rng.pick(open.filter((kit) => taste(kit, position) === best));
  }
  return taken();
}
