import type { ErrorInfo, Result } from '../../../engine/result.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { BySeat, Seat } from '../../../engine/seat.ts';
import { message } from '../../../text/message.ts';
import type { Army } from '../army.ts';
import { quotedItem, itemList } from '../item-message.ts';
import { itemsNamed, totalOf, without } from '../items.ts';
import { usableItems } from '../search/lineup.ts';
import type { Rules } from './rules.ts';

/** All that is known in a turn. It is the same for both players and for spectators. */
export interface Offer {
  market: string[];
  gold: BySeat<number>;
  /** With repeats, in the order of buying. */
  owned: BySeat<string[]>;
  /** Those of the last battle. */
  armies: BySeat<Army>;
  wins: BySeat<number>;
}

/** What one player can build an army from. */
export interface Resources {
  market: readonly string[];
  gold: number;
  owned: readonly string[];
}

export const openingResources = (rules: Rules): Resources => ({
  market: usableItems(rules).map(({ name }) => name),
  gold: rules.startGold,
  owned: [],
});

export const resourcesOf = ({ market, gold, owned }: Offer, seat: Seat): Resources => ({
  market,
  gold: gold[seat],
  owned: owned[seat],
});

export const drawMarket = (rules: Rules, rng: Rng): string[] =>
  rng.shuffle(openingResources(rules).market).slice(0, rules.stalls);

export const carriedNames = ({ units }: Army): string[] => units.flatMap(({ items }) => items);

/** What an army carries beyond what is owned, with repeats. */
export const purchasesFor = (army: Army, owned: readonly string[]): string[] =>
  without(carriedNames(army), owned);

/** What is owned and not fielded, with repeats. */
export const wagonOf = (army: Army, owned: readonly string[]): string[] =>
  without(owned, carriedNames(army));

export const costOf = (names: readonly string[], rules: Rules): number =>
  totalOf(itemsNamed(rules.items, names), 'price');

/** Why a player cannot buy what a parsed army needs, or null. */
export function checkPurchases(army: Army, resources: Resources, rules: Rules): ErrorInfo | null {
  const { market, gold, owned } = resources;
  const purchases = purchasesFor(army, owned);
  const [missing] = without(purchases, market);
  if (missing !== undefined) {
    const count = (names: readonly string[]): number =>
      names.filter((name) => name === missing).length;
    return {
      code: 'ERR_NOT_FOR_SALE',
      ...message(
        'campaign.notForSale',
        'the army needs {needed} of {item}, but you own {owned} and this market sells {onSale}',
        {
          needed: count(carriedNames(army)),
          item: quotedItem(missing),
          owned: count(owned),
          onSale: count(market),
        },
      ),
    };
  }
  const cost = costOf(purchases, rules);
  if (cost <= gold) return null;
  return {
    code: 'ERR_BUDGET',
    ...message(
      'campaign.tooCostly',
      'the new items ({items}) cost {cost}, and you have {gold} gold',
      { items: itemList(purchases), cost, gold },
    ),
  };
}

/** Refuses a parsed army that the first market and the starting gold cannot supply. */
export function asOpening(army: Result<Army>, rules: Rules): Result<Army> {
  const error = army.ok && checkPurchases(army.value, openingResources(rules), rules);
  return error ? { ok: false, error } : army;
}
