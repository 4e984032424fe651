import type { Result } from '../../../../shared/engine/result.ts';
import {
  checkArmy,
  everyItemOf,
  type Army,
  type Unit,
} from '../../../../shared/games/armies/army.ts';
import { isInRange } from '../../../../shared/games/armies/battle.ts';
import { isWeapon, itemsNamed, type Item } from '../../../../shared/games/armies/items.ts';
import { unusedName } from '../../../../shared/games/armies/names.ts';
import { budgetLeft, hasTooMany, isBanned } from '../../../../shared/games/armies/restrictions.ts';
import { MAX_UNITS, type Rules } from '../../../../shared/games/armies/rules.ts';

function isUnit(saved: unknown): saved is Unit {
  const { name, items } = (saved ?? {}) as Record<string, unknown>;
  return (
    typeof name === 'string' &&
    Array.isArray(items) &&
    items.every((item) => typeof item === 'string')
  );
}

export function readDraft(saved: unknown): Army | null {
  const { units } = (saved ?? {}) as Record<string, unknown>;
  return Array.isArray(units) && units.length <= MAX_UNITS && units.every(isUnit)
    ? { units }
    : null;
}

/** Phone keyboards insert spaces automatically, so spaces are replaced instead of rejected. */
export const oneWord = (name: string): string => name.trim().replace(/\s+/g, '_');

/** An error names a unit by the position on its card, which counts from 0. */
export const checkDraft = ({ units }: Army, rules: Rules): Result<Army> =>
  checkArmy(
    { units: units.map(({ name, items }) => ({ name: oneWord(name), items })) },
    rules,
    (position) => `position ${position}`,
  );

export const itemsOf = (unit: Unit, rules: Rules): Item[] => itemsNamed(rules.items, unit.items);

export const addUnit = ({ units }: Army): Army => ({
  units: [...units, { name: unusedName(units), items: [] }],
});

export function moveUnit({ units }: Army, from: number, to: number): Army {
  const moved = units[from];
  return { units: moved && units[to] ? units.toSpliced(from, 1).toSpliced(to, 0, moved) : units };
}

/** Armour out of range still protects, so only an idle weapon deserves a warning. */
export const isIdleWeapon = (item: Item, position: number): boolean =>
  !isInRange(item, position) && isWeapon(item);

interface ItemChange {
  army: Army;
  position: number;
  /** The items that the unit would carry after the change. */
  after: Item[];
}

/**
 * Why an item cannot be chosen, or null. An army over budget may make any change that costs no
 * more.
 */
export function whyUnavailable(
  item: Item,
  { army, position, after }: ItemChange,
  rules: Rules,
): string | null {
  const carried = [...everyItemOf({ units: army.units.toSpliced(position, 1) }, rules), ...after];
  if (isBanned(item, rules)) return 'Banned';
  if (hasTooMany(item, carried, rules)) return `At most ${rules.maxCopies ?? 0} in an army`;
  const left = budgetLeft(carried, rules);
  const isWorse = left < Math.min(0, budgetLeft(everyItemOf(army, rules), rules));
  return isWorse ? `${-left} over the budget` : null;
}
