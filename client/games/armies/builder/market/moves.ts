import { t } from '@lingui/core/macro';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import {
  carriedNames,
  checkPurchases,
  costOf,
  purchasesFor,
  wagonOf,
  type Resources,
} from '../../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import { itemsNamed, type Item } from '../../../../../shared/games/armies/items.ts';
import { itemsOf, moveUnit, withItems } from '../draft.ts';
import {
  ALREADY_CARRIED,
  hasRoom,
  placesIn,
  refusalForAll,
  waysToEquip,
  type EquipPlan,
  type Stall,
} from '../equip.ts';

// A draft is only an army. What it buys, and what stays in the wagon, follow from what is owned.

/** An army in the making, and what it can be made from. */
export interface Draft {
  army: Army;
  resources: Resources;
  rules: Rules;
}

export type HeldItem =
  | { from: 'market' | 'wagon'; item: Item; position?: never; slot?: never }
  | { from: 'unit'; item: Item; position: number; slot: number };

/** An item, or a whole unit. */
export type Held = HeldItem | { from: 'army'; position: number; item?: never; slot?: never };

/** A place in the army. A unit that has no room gives up the item in `slot`, if one is named. */
export interface Place {
  position: number;
  slot?: number;
}

export type Target = Place | 'wagon';

export interface Move {
  /** The army after the move, or the same one if it is refused. */
  army: Army;
  refusal: string | null;
}

export const BOUGHT = t`Bought`;
export const TOO_COSTLY = t`Too costly`;

export const goldLeft = ({ army, resources, rules }: Draft): number =>
  resources.gold - costOf(purchasesFor(army, resources.owned), rules);

function itemsAt({ army, rules }: Draft, position: number): Item[] {
  const unit = army.units[position];
  return unit ? itemsOf(unit, rules) : [];
}

const withoutUnarmed = ({ units }: Army): Army => ({
  units: units.filter(({ items }) => items.length > 0),
});

function refusalOf(army: Army, { resources, rules }: Draft): string | null {
  const error = checkPurchases(army, resources, rules);
  return error && (error.code === 'ERR_BUDGET' ? TOO_COSTLY : BOUGHT);
}

/** Takes a held item from its unit, which gets as many of `inExchange` as it has room for. */
function takenFromUnit(held: HeldItem, inExchange: Item[], draft: Draft): Army {
  if (held.from !== 'unit') return draft.army;
  const items = inExchange.reduce(
    (kept, item) => (hasRoom(kept, item) ? kept.toSpliced(held.slot, 0, item) : kept),
    itemsAt(draft, held.position).toSpliced(held.slot, 1),
  );
  return withItems(draft.army, held.position, items);
}

/** Gives an item to a unit, or to a new unit behind the last. */
export function planGift(held: HeldItem, place: Place, draft: Draft): Move & EquipPlan {
  const position = Math.min(place.position, draft.army.units.length);
  const carried = itemsAt(draft, position);
  const ways = position === held.position ? [] : waysToEquip(held.item, carried, place.slot);
  const plans = ways.map((way) => {
    const rest = takenFromUnit(held, way.replaced, draft);
    const army = withoutUnarmed(withItems(rest, position, way.items));
    const refusal = refusalOf(army, draft);
    return { ...way, army: refusal ? draft.army : army, refusal };
  });
  const unchanged = {
    items: carried,
    replaced: [],
    army: draft.army,
    refusal: ALREADY_CARRIED,
    isUnchanged: true,
  };
  return plans.find(({ refusal }) => refusal === null) ?? plans[0] ?? unchanged;
}

function stowed(held: Held, draft: Draft): Army {
  return held.from === 'army'
    ? { units: draft.army.units.toSpliced(held.position, 1) }
    : withoutUnarmed(takenFromUnit(held, [], draft));
}

export function planMove(held: Held, target: Target, draft: Draft): Move {
  if (target === 'wagon') return { army: stowed(held, draft), refusal: null };
  if (held.from !== 'army') return planGift(held, target, draft);
  const to = Math.min(target.position, draft.army.units.length - 1);
  return { army: moveUnit(draft.army, held.position, to), refusal: null };
}

export function stallsOf(draft: Draft): Stall[] {
  const { army, resources, rules } = draft;
  const wagon = wagonOf(army, resources.owned);
  return itemsNamed(rules.items, resources.market).map((item) => {
    if (purchasesFor(army, resources.owned).includes(item.name)) return { item, refusal: BOUGHT };
    const plans = placesIn(army).map((position) =>
      planGift({ from: 'market', item }, { position }, draft),
    );
    const warning = wagon.includes(item.name) ? t`In your wagon` : null;
    return { item, refusal: refusalForAll(plans), warning };
  });
}

/**
 * By position and slot, whether an item is being bought. Of several copies, the new one is on a
 * unit that did not carry it in the `last` army.
 */
export function boughtSlots({ army, resources }: Draft, last: Army): boolean[][] {
  const copies = army.units.flatMap(({ name, items }, position) => {
    const before = carriedNames({ units: last.units.filter((unit) => unit.name === name) });
    const gained = purchasesFor({ units: [{ name, items }] }, before);
    return items.map((item, slot) => ({ item, position, slot, isGained: gained.includes(item) }));
  });
  const bought = purchasesFor(army, resources.owned).map((name) => {
    const candidates = copies.filter(({ item }) => item === name);
    return candidates.findLast(({ isGained }) => isGained) ?? candidates.at(-1);
  });
  return army.units.map(({ items }, position) =>
    items.map((_, slot) =>
      bought.some((copy) => copy?.position === position && copy.slot === slot),
    ),
  );
}
