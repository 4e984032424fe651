import { closest, distance } from 'fastest-levenshtein';
import { collect, fail, failAt, succeed, type Result } from '../../engine/result.ts';
import { countCharacters, hasUnsafeCharacter } from '../../text/characters.ts';
import { quote } from '../../text/quote.ts';
import { findItem, itemKey, itemsByKey, itemsNamed, totalOf, type Item } from './items.ts';
import { brokenRestriction } from './restrictions.ts';
import { MAX_ITEMS, MAX_NAME_LENGTH, MAX_SLOTS, MAX_UNITS, type Rules } from './rules.ts';

export interface Unit {
  name: string;
  items: string[];
}

/** The first unit stands at position 0, in front. */
export interface Army {
  units: Unit[];
}

export const isUnitCount = (count: number): boolean =>
  Number.isInteger(count) && count >= 1 && count <= MAX_UNITS;

export const everyItemOf = ({ units }: Army, rules: Rules): Item[] =>
  units.flatMap(({ items }) => itemsNamed(rules.items, items));

/** The item that a misspelt word most likely means. */
function likelyItem(word: string, rules: Rules): string | undefined {
  if (word.length > MAX_NAME_LENGTH) return undefined;
  const [key, known] = [itemKey(word), itemsByKey(rules.items)];
  const nearest = closest(key, [...known.keys()]);
  return distance(key, nearest) <= 2 ? known.get(nearest)?.name : undefined;
}

function checkItem(word: string, rules: Rules): Result<Item> {
  const item = findItem(rules.items, word);
  if (item) return succeed(item);
  const likely = likelyItem(word, rules);
  const advice = likely
    ? `did you mean ${quote(likely)}?`
    : `a name is one word, and the items are ${rules.items.map(({ name }) => name).join(', ')}`;
  return fail('ERR_WRONG_ITEM', `no item ${quote(word)}; ${advice}`);
}

function checkName(name: string): string | null {
  if (name === '') return 'the unit has no name';
  if (/\s/.test(name)) return `the name ${quote(name)} must be one word`;
  if (hasUnsafeCharacter(name)) return `the name ${quote(name)} contains a control character`;
  if (countCharacters(name) > MAX_NAME_LENGTH) {
    return `the name ${quote(name)} is longer than ${MAX_NAME_LENGTH} characters`;
  }
  return null;
}

/** Returns the unit with its items spelt as in the item table. */
export function checkUnit({ name, items: words }: Unit, rules: Rules): Result<Unit> {
  const nameError = checkName(name);
  if (nameError) return fail('ERR_BAD_REQUEST', nameError);
  if (words.length === 0) {
    return fail('ERR_ITEM_COUNT', `${quote(name)} has no item; give it 1 or ${MAX_ITEMS}`);
  }
  if (words.length > MAX_ITEMS) {
    const advice = `a unit has a one-word name and at most ${MAX_ITEMS}`;
    return fail('ERR_ITEM_COUNT', `${quote(name)} has ${words.length} items; ${advice}`);
  }
  const items = collect(words, (word) => checkItem(word, rules));
  if (!items.ok) return items;
  const slots = totalOf(items.value, 'slots');
  if (slots > MAX_SLOTS) {
    const sizes = items.value.map((item) => `${item.name} takes ${item.slots}`).join(', ');
    const cause = `${quote(name)} needs ${slots} slots (${sizes}) and has ${MAX_SLOTS}`;
    return fail('ERR_SLOTS', `${cause}; drop an item`);
  }
  return succeed({ name, items: items.value.map((item) => item.name) });
}

export function checkArmy(
  army: Army,
  rules: Rules,
  nameUnit = (index: number): string => `unit ${index + 1}`,
): Result<Army> {
  if (!isUnitCount(army.units.length)) {
    return fail('ERR_UNIT_COUNT', `an army has 1 to ${MAX_UNITS} units, not ${army.units.length}`);
  }
  const units = collect(army.units, (unit, index) => {
    const checked = checkUnit(unit, rules);
    return checked.ok ? checked : failAt(nameUnit(index), checked);
  });
  if (!units.ok) return units;
  const broken = brokenRestriction(everyItemOf({ units: units.value }, rules), rules);
  return broken ? fail(broken.code, broken.message) : succeed({ units: units.value });
}
