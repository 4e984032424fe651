import { closest, distance } from 'fastest-levenshtein';
import { at } from '../../engine/at.ts';
import { collect, fail, failAt, succeed, type Result } from '../../engine/result.ts';
import { countCharacters, hasUnsafeCharacter } from '../../text/characters.ts';
import { message, type Message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';
import { itemMessage } from './item-message.ts';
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
  const values = { word: quote(word) };
  const items = rules.items.map(({ name }) => name).join(', ');
  // These name the items by their ids, since that is what has to be typed.
  return fail(
    'ERR_WRONG_ITEM',
    likely
      ? message('armies.misspeltItem', 'no item {word}; did you mean {likely}?', {
          ...values,
          likely: quote(likely),
        })
      : message(
          'armies.unknownItem',
          'no item {word}; a name is one word, and the items are {items}',
          { ...values, items },
        ),
  );
}

function checkName(name: string): Message | null {
  if (name === '') return message('armies.noName', 'the unit has no name');
  if (/\s/.test(name))
    return message('armies.nameWords', 'the name {name} must be one word', { name: quote(name) });
  if (hasUnsafeCharacter(name))
    return message('armies.nameControl', 'the name {name} contains a control character', {
      name: quote(name),
    });
  if (countCharacters(name) > MAX_NAME_LENGTH) {
    return message('armies.nameLength', 'the name {name} is longer than {max} characters', {
      name: quote(name),
      max: MAX_NAME_LENGTH,
    });
  }
  return null;
}

const sizeOf = ({ name, slots }: Item): Message =>
  message('armies.itemSize', '{item} takes {slots}', { item: itemMessage(name), slots });

function tooLarge(name: string, items: Item[]): Message {
  const values = {
    unit: quote(name),
    slots: totalOf(items, 'slots'),
    max: MAX_SLOTS,
    first: sizeOf(at(items, 0)),
  };
  return items[1]
    ? message(
        'armies.slotsOfTwo',
        '{unit} needs {slots} slots ({first}, {second}) and has {max}; drop an item',
        { ...values, second: sizeOf(items[1]) },
      )
    : message(
        'armies.slotsOfOne',
        '{unit} needs {slots} slots ({first}) and has {max}; drop an item',
        values,
      );
}

/** `count` may be the quoted text that was typed. */
export const wrongUnitCount = (count: number | string): Message =>
  message('armies.unitCount', 'an army has 1 to {max} units, not {count}', {
    max: MAX_UNITS,
    count,
  });

/** Returns the unit with its items spelt as in the item table. */
export function checkUnit({ name, items: words }: Unit, rules: Rules): Result<Unit> {
  const nameError = checkName(name);
  if (nameError) return fail('ERR_BAD_REQUEST', nameError);
  if (words.length === 0) {
    return fail(
      'ERR_ITEM_COUNT',
      message('armies.noItem', '{unit} has no item; give it 1 or {max}', {
        unit: quote(name),
        max: MAX_ITEMS,
      }),
    );
  }
  if (words.length > MAX_ITEMS) {
    return fail(
      'ERR_ITEM_COUNT',
      message(
        'armies.itemCount',
        '{unit} has {count} items; a unit has a one-word name and at most {max}',
        { unit: quote(name), count: words.length, max: MAX_ITEMS },
      ),
    );
  }
  const items = collect(words, (word) => checkItem(word, rules));
  if (!items.ok) return items;
  if (totalOf(items.value, 'slots') > MAX_SLOTS)
    return fail('ERR_SLOTS', tooLarge(name, items.value));
  return succeed({ name, items: items.value.map((item) => item.name) });
}

export function checkArmy(
  army: Army,
  rules: Rules,
  nameUnit = (index: number): Message | string =>
    message('armies.unitNumber', 'unit {number}', { number: index + 1 }),
): Result<Army> {
  if (!isUnitCount(army.units.length)) {
    return fail('ERR_UNIT_COUNT', wrongUnitCount(army.units.length));
  }
  const units = collect(army.units, (unit, index) => {
    const checked = checkUnit(unit, rules);
    return checked.ok ? checked : failAt(nameUnit(index), checked);
  });
  if (!units.ok) return units;
  const broken = brokenRestriction(everyItemOf({ units: units.value }, rules), rules);
  return broken ? { ok: false, error: broken } : succeed({ units: units.value });
}
