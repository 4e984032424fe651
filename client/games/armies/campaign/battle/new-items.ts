import type { Army } from '../../../../../shared/games/armies/army.ts';
import { without } from '../../../../../shared/games/armies/items.ts';

/**
 * For each unit, whether it carries something that was just bought. Copies of an item are alike, so
 * the one furthest back counts as the new one: that is where recruits join.
 */
export function carriersOf({ units }: Army, bought: readonly string[]): boolean[] {
  let unplaced = bought;
  const fromTheRear = units.toReversed().map(({ items }) => {
    const hasNewItem = items.some((item) => unplaced.includes(item));
    unplaced = without(unplaced, items);
    return hasNewItem;
  });
  return fromTheRear.toReversed();
}
