import type { Army } from '../army.ts';
import { isWeapon, itemsNamed, totalOf, without, type Item } from '../items.ts';
import { MAX_UNITS } from '../rules.ts';
import { armyOf, fits, gearOf } from '../search/lineup.ts';
import { judge, MAX_STARS, rulesOf, type Puzzle } from './puzzle.ts';

/** Shares items out to units, front first. */
type Packing = (items: Item[]) => Item[][];

const priceOf = (item: Item): number => totalOf([item], 'price');

/**
 * Every purchase on the way, for somebody who keeps buying the dearest item that the gold allows.
 * Where prices are equal, each choice is followed.
 */
function greedyPurchases(market: Item[], gold: number): Item[][] {
  const purchases = new Map<string, Item[]>();
  const extend = (bought: Item[]): void => {
    const goldLeft = gold - totalOf(bought, 'price');
    const affordable = without(market, bought).filter((item) => priceOf(item) <= goldLeft);
    const highest = Math.max(...affordable.map(priceOf));
    for (const item of affordable.filter((each) => priceOf(each) === highest)) {
      const purchase = [...bought, item];
      const key = String(purchase.map(({ name }) => name).sort());
      if (purchases.has(key)) continue;
      purchases.set(key, purchase);
      extend(purchase);
    }
  };
  extend([]);
  return [...purchases.values()];
}

/** The armour, best first, and then the weapons: by price, by attack, or shortest range first. */
function ordersOf(items: Item[]): Item[][] {
  const armour = items.filter((item) => !isWeapon(item)).sort((a, b) => b.def - a.def);
  const byPrice = items.filter(isWeapon).sort((a, b) => priceOf(b) - priceOf(a));
  const byAttack = byPrice.toSorted((a, b) => b.att - a.att);
  const byRange = byPrice.toSorted((a, b) => a.range - b.range);
  return [byPrice, byAttack, byRange].map((weapons) => [...armour, ...weapons]);
}

/** Gives each item to the first unit that has room for it and that `canShare` allows. */
const packWhere =
  (canShare: (carried: Item[], item: Item, isLastUnit: boolean) => boolean): Packing =>
  (items) => {
    const units: Item[][] = [];
    for (const item of items) {
      const unit = units.find(
        (carried) => fits([...carried, item]) && canShare(carried, item, carried === units.at(-1)),
      );
      if (unit) unit.push(item);
      else if (units.length < MAX_UNITS) units.push([item]);
    }
    return units;
  };

const PACKINGS = {
  oneEach: packWhere(() => false),
  twoEachInOrder: packWhere((_carried, _item, isLastUnit) => isLastUnit),
  twoEachFillingGaps: packWhere(() => true),
  weaponWithArmour: packWhere((carried, item) => isWeapon(item) && !carried.some(isWeapon)),
};

/**
 * The armies that take no thought: the dearest items, with the armour in front. That is any number
 * of the dearest, up to the whole market, or the dearest that par's gold buys.
 */
export function obviousArmies(puzzle: Pick<Puzzle, 'market' | 'par' | 'items'>): Army[] {
  const market = itemsNamed(rulesOf(puzzle).items, puzzle.market);
  const armies = [Infinity, puzzle.par]
    .flatMap((gold) => greedyPurchases(market, gold))
    .flatMap(ordersOf)
    .flatMap((items) => Object.values(PACKINGS).map((pack) => armyOf(pack(items).map(gearOf))));
  return [...new Map(armies.map((army) => [JSON.stringify(army), army])).values()];
}

export const hasObviousSolution = (puzzle: Puzzle): boolean =>
  obviousArmies(puzzle).some((army) => judge(army, puzzle).stars === MAX_STARS);
