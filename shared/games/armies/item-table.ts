import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { hasUnsafeCharacter } from '../../text/characters.ts';
import { parseJson } from '../../text/json.ts';
import { quote } from '../../text/quote.ts';
import { validate, wholeNumber } from '../../text/validate.ts';
import { itemKey, type Item } from './items.ts';
import { MAX_NAME_LENGTH, MAX_SLOTS } from './rules.ts';

export const MAX_TABLE_SIZE = 100;

const stat = wholeNumber(0, 1_000_000);

const item = z.strictObject({
  name: z
    .string()
    .max(MAX_NAME_LENGTH, `an item name has at most ${MAX_NAME_LENGTH} characters`)
    .refine(
      (name) => /^[^\s,;"]+$/.test(name) && !hasUnsafeCharacter(name),
      'an item name is one word, without commas, semicolons or quotation marks',
    ),
  att: stat,
  def: stat,
  slots: stat,
  range: stat,
  radius: stat,
  price: stat.optional(),
});

export const itemTable = z
  .array(item, 'an item table is a list: [{ "name": …, "att": … }, …]')
  .max(MAX_TABLE_SIZE, `an item table has at most ${MAX_TABLE_SIZE} items`)
  .superRefine((items, context) => {
    const keys = items.map(({ name }) => itemKey(name));
    const repeated = items.find(({ name }, index) => keys.indexOf(itemKey(name)) < index);
    if (repeated) context.addIssue(`item ${quote(repeated.name)} is listed twice`);
    if (!items.some(({ slots }) => slots <= MAX_SLOTS)) {
      context.addIssue(`an item table needs an item that fits in ${MAX_SLOTS} slots`);
    }
  });

export function readItemTable(text: string): Result<Item[]> {
  const json = parseJson(text);
  return json.ok ? validate(itemTable, json.value) : json;
}
