import { at } from '../../../engine/at.ts';
import type { Army } from '../army.ts';
import { fighterOf } from '../battle.ts';
import { totalOf, type Item } from '../items.ts';
import { UNIT_NAMES } from '../names.ts';
import { keepsRestrictions } from '../restrictions.ts';
import { MAX_SLOTS, MAX_UNITS, type Rules } from '../rules.ts';

/** The part of a unit that affects a battle. */
export interface Gear {
  items: Item[];
  defence: number;
}

/** An army without names, front first. */
export type Lineup = readonly Gear[];

/** Higher is better. */
export type Score = (lineup: Lineup) => number;

export function bestOf(lineups: Lineup[], score: Score): Lineup {
  const scores = lineups.map(score);
  return at(lineups, scores.indexOf(Math.max(...scores)));
}

export const gearOf = (items: Item[]): Gear => ({
  items,
  defence: totalOf(items, 'def'),
});

export const lineupOf = (army: Army, rules: Rules): Lineup =>
  army.units.map((unit, index) => fighterOf(unit, index, rules));

export const armyOf = (lineup: Lineup, names: readonly string[] = UNIT_NAMES): Army => ({
  units: lineup.map(({ items }, index) => ({
    name: at(names, index),
    items: items.map(({ name }) => name),
  })),
});

export function carriedBy(lineup: Lineup): Item[] {
  // A plain loop, since searches call this for every army that they try.
  const carried: Item[] = [];
  for (const { items } of lineup) carried.push(...items);
  return carried;
}

export const withUnitMoved = (lineup: Lineup, from: number, to: number): Lineup =>
  lineup.toSpliced(from, 1).toSpliced(to, 0, at(lineup, from));

export const fits = (items: Item[]): boolean => totalOf(items, 'slots') <= MAX_SLOTS;

/** What a unit carries once `item` is in `slot`: alone, if it does not fit beside the other. */
export function withItem(carried: Item[], slot: number, item: Item): Item[] {
  const together = carried.toSpliced(slot, 1, item);
  return fits(together) ? together : [item];
}

/** Assumes that each unit's equipment is legal by itself. */
export const isAllowed = (lineup: Lineup, rules: Rules): boolean =>
  lineup.length >= 1 && lineup.length <= MAX_UNITS && keepsRestrictions(carriedBy(lineup), rules);

export const usableItems = (rules: Rules): Item[] =>
  rules.items.filter((item) => fits([item]) && keepsRestrictions([item], rules));

/** Every way to equip one unit. The order of two items changes nothing, so each pair comes once. */
export function gearOptions(rules: Rules): Gear[] {
  const items = usableItems(rules);
  const pairs = items.flatMap((first, index) =>
    items.slice(index).map((second) => [first, second]),
  );
  return [...items.map((item) => [item]), ...pairs]
    .filter((each) => fits(each) && keepsRestrictions(each, rules))
    .map(gearOf);
}
