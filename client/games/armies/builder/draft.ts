import { t } from '@lingui/core/macro';
import type { Result } from '../../../../shared/engine/result.ts';
import {
  checkArmy,
  checkUnit,
  type Army,
  type Unit,
} from '../../../../shared/games/armies/army.ts';
import { isInRange } from '../../../../shared/games/armies/battle.ts';
import { isWeapon, itemsNamed, type Item } from '../../../../shared/games/armies/items.ts';
import { unusedName } from '../../../../shared/games/armies/names.ts';
import { MAX_UNITS, type Rules } from '../../../../shared/games/armies/rules.ts';
import { errorText } from '../../../i18n/translate.ts';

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

/** An error names a unit by its position, which counts from 0. */
export const checkDraft = ({ units }: Army, rules: Rules): Result<Army> =>
  checkArmy(
    { units: units.map(({ name, items }) => ({ name: oneWord(name), items })) },
    rules,
    (position) => t`position ${position}`,
  );

export const itemsOf = (unit: Unit, rules: Rules): Item[] => itemsNamed(rules.items, unit.items);

/** What keeps a unit from fighting, or null. */
export function problemOf(unit: Unit, rules: Rules): string | null {
  if (unit.items.length > itemsOf(unit, rules).length)
    return t`This unit has an item that these rules lack. Choose its items again.`;
  const checked = checkUnit({ ...unit, name: oneWord(unit.name) }, rules);
  return checked.ok ? null : errorText(checked.error);
}

/** Replaces a unit's items. The position just behind the last unit gets a new unit. */
export function withItems({ units }: Army, position: number, items: Item[]): Army {
  const name = units[position]?.name ?? unusedName(units);
  return { units: units.toSpliced(position, 1, { name, items: items.map((item) => item.name) }) };
}

export function moveUnit({ units }: Army, from: number, to: number): Army {
  const moved = units[from];
  return { units: moved && units[to] ? units.toSpliced(from, 1).toSpliced(to, 0, moved) : units };
}

/** Armour out of range still protects, so only an idle weapon deserves a warning. */
export const isIdleWeapon = (item: Item, position: number): boolean =>
  !isInRange(item, position) && isWeapon(item);

/** Equal for equal armies, whatever the order of their fields. */
export const armyKey = ({ units }: Army): string =>
  JSON.stringify(units.map(({ name, items }) => [name, items]));

export const isSameArmy = (a: Army, b: Army): boolean => armyKey(a) === armyKey(b);
