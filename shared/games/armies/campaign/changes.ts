import type { Army } from '../army.ts';
import { without } from '../items.ts';
import { carriedNames, purchasesFor } from './market.ts';

/** How an army differs from its player's last one. The lists are item names, with repeats. */
export interface Changes {
  bought: string[];
  fromWagon: string[];
  toWagon: string[];
  /** Whether every position carries what it did before. */
  isSame: boolean;
}

const equipmentOf = ({ units }: Army): string =>
  units.map(({ items }) => items.toSorted().join(' ')).join();

/** `owned` is what the player had before buying for `army`. */
export function changesBetween(last: Army, army: Army, owned: readonly string[]): Changes {
  const [before, after] = [carriedNames(last), carriedNames(army)];
  const bought = purchasesFor(army, owned);
  return {
    bought,
    fromWagon: without(after, [...before, ...bought]),
    toWagon: without(before, after),
    isSame: equipmentOf(last) === equipmentOf(army),
  };
}
