import type { Rng } from '../../../../engine/rng.ts';
import { isInRange } from '../../battle.ts';
import type { Item } from '../../items.ts';
import { MAX_UNITS } from '../../rules.ts';
import { bestOf, type Lineup } from '../../search/lineup.ts';
import { placements } from './edits.ts';
import { canAfford, priceOf, type Supply } from './supply.ts';

/** The defence with which a unit lasts about twice as long. */
const DOUBLING_DEFENCE = 5;
/** Bounds the work with a large item table. */
const MAX_CONSIDERED = 24;

/** Each further target counts half, since it is not always there. */
const firepowerOf = ({ att, radius }: Item): number =>
  Math.max(1, att) * (1 + Math.min(radius, MAX_UNITS - 1) / 2);

/** Judges a lineup by its numbers alone: the damage that it deals, times how long it lasts. */
function strengthOf(lineup: Lineup): number {
  let [firepower, toughness] = [0, 0];
  for (const [position, { items, defence }] of lineup.entries()) {
    for (const item of items) if (isInRange(item, position)) firepower += firepowerOf(item);
    // Armour counts for less at the back, where fewer attacks reach.
    toughness += 1 + defence / (DOUBLING_DEFENCE + position);
  }
  return firepower * toughness;
}

/** Best value for money first, but only roughly, so that armies vary. */
const shoppingList = ({ items }: Supply, rng: Rng): Item[] =>
  items
    .map((item) => {
      const value = (firepowerOf(item) + item.def) / Math.max(1, priceOf(item));
      return { item, appeal: value * rng.int(4, 10) };
    })
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, MAX_CONSIDERED)
    .map(({ item }) => item);

/** Adds each affordable item that makes the lineup stronger, without a look at any opponent. */
export function buySensibly(start: Lineup, supply: Supply, rng: Rng): Lineup {
  return shoppingList(supply, rng).reduce((lineup, item) => {
    const affordable = placements(lineup, item).filter((each) => canAfford(each, supply));
    return bestOf([lineup, ...affordable], strengthOf);
  }, start);
}
