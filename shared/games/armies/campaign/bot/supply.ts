import { itemsNamed, type Item } from '../../items.ts';
import { carriedBy, type Lineup } from '../../search/lineup.ts';
import type { Resources } from '../market.ts';
import type { Rules } from '../rules.ts';

/** A player's resources, in the form that a search needs. */
export interface Supply {
  gold: number;
  /** The number of copies of each item. */
  owned: Map<Item, number>;
  /** The items for sale that the gold is enough for, each by itself. */
  market: Item[];
  /** Everything that is owned or in `market`, once each. */
  items: Item[];
}

export const priceOf = ({ price = 0 }: Item): number => price;

export function supplyOf(resources: Resources, rules: Rules): Supply {
  const { gold } = resources;
  const owned = new Map<Item, number>();
  for (const item of itemsNamed(rules.items, resources.owned))
    owned.set(item, (owned.get(item) ?? 0) + 1);
  const market = itemsNamed(rules.items, resources.market).filter((item) => priceOf(item) <= gold);
  return { gold, owned, market, items: [...new Set([...owned.keys(), ...market])] };
}

/**
 * The gold that remains after buying what a lineup needs. Negative exactly when `checkPurchases`
 * would refuse it, and much faster.
 */
export function goldLeft(lineup: Lineup, { gold, owned, market }: Supply): number {
  const carried = carriedBy(lineup);
  let left = gold;
  for (const [index, item] of carried.entries()) {
    let missing = -(owned.get(item) ?? 0);
    for (let other = 0; other <= index; other++) if (carried[other] === item) missing++;
    if (missing <= 0) continue;
    if (missing > 1 || !market.includes(item)) return -Infinity;
    left -= priceOf(item);
  }
  return left;
}

export const canAfford = (lineup: Lineup, supply: Supply): boolean => goldLeft(lineup, supply) >= 0;
