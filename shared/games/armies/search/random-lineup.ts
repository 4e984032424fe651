import type { Rng } from '../../../engine/rng.ts';
import { isInRange } from '../battle.ts';
import { totalOf } from '../items.ts';
import { budgetLeft, hasTooMany } from '../restrictions.ts';
import { MAX_SLOTS, MAX_UNITS, type Rules } from '../rules.ts';
import { carriedBy, type Kit, type Lineup } from './lineup.ts';

/** How well a kit suits a position. Only the best that can be had are picked from. */
export type Taste = (kit: Kit, position: number) => number;

export const anyKit: Taste = () => 0;

/** Above all a weapon that reaches from there; then full slots, with armour rather than a second. */
export const sensibleKit: Taste = ({ items }, position) => {
  const weapons = items.filter((item) => item.att > item.def);
  if (!weapons.some((weapon) => isInRange(weapon, position))) return 0;
  return weapons.length === 1 && totalOf(items, 'slots') >= MAX_SLOTS ? 2 : 1;
};

/** A legal lineup, as long as the rules allow. It fills from the back, where reach is dearest. */
export function randomLineup(kits: Kit[], taste: Taste, rules: Rules, rng: Rng): Lineup {
  const cheapest = Math.min(...kits.map(({ items }) => totalOf(items, 'price')));
  const lineup: Kit[] = [];
  for (let position = MAX_UNITS - 1; position >= 0; position--) {
    const carried = carriedBy(lineup);
    const open = kits.filter(({ items }) => {
      const together = [...carried, ...items];
      const leavesEnough = budgetLeft(together, rules) >= position * cheapest;
      return leavesEnough && !items.some((item) => hasTooMany(item, together, rules));
    });
    const best = Math.max(...open.map((kit) => taste(kit, position)));
    if (open.length > 0)
      lineup.unshift(rng.pick(open.filter((kit) => taste(kit, position) === best)));
  }
  return lineup;
}
