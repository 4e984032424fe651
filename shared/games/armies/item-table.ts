import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { hasUnsafeCharacter } from '../../text/characters.ts';
import { parseJson } from '../../text/json.ts';
import { message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';
import { schemaMessage } from '../../text/schema-message.ts';
import { validate, wholeNumber } from '../../text/validate.ts';
import { itemKey, type Item } from './items.ts';
import { MAX_NAME_LENGTH, MAX_SLOTS } from './rules.ts';

export const MAX_TABLE_SIZE = 100;

const stat = wholeNumber(0, 1_000_000);

const item = z.strictObject({
  name: z
    .string()
    .max(
      MAX_NAME_LENGTH,
      schemaMessage(
        message('armies.itemNameLength', 'an item name has at most {max} characters', {
          max: MAX_NAME_LENGTH,
        }),
      ),
    )
    .refine(
      (name) => /^[^\s,;"]+$/.test(name) && !hasUnsafeCharacter(name),
      schemaMessage(
        message(
          'armies.itemNameWords',
          'an item name is one word, without commas, semicolons or quotation marks',
        ),
      ),
    ),
  att: stat,
  def: stat,
  slots: stat,
  range: stat,
  radius: stat,
  price: stat.optional(),
});

export const itemTable = z
  .array(
    item,
    schemaMessage(
      message('armies.tableShape', 'an item table is a list: {example}', {
        example: '[{ "name": …, "att": … }, …]',
      }),
    ),
  )
  .max(
    MAX_TABLE_SIZE,
    schemaMessage(
      message('armies.tableSize', 'an item table has at most {max} items', { max: MAX_TABLE_SIZE }),
    ),
  )
  .superRefine((items, context) => {
    const keys = items.map(({ name }) => itemKey(name));
    const repeated = items.find(({ name }, index) => keys.indexOf(itemKey(name)) < index);
    if (repeated)
      context.addIssue(
        schemaMessage(
          message('armies.listedTwice', 'item {name} is listed twice', {
            name: quote(repeated.name),
          }),
        ),
      );
    if (!items.some(({ slots }) => slots <= MAX_SLOTS)) {
      context.addIssue(
        schemaMessage(
          message('armies.nothingFits', 'an item table needs an item that fits in {max} slots', {
            max: MAX_SLOTS,
          }),
        ),
      );
    }
  });

export function readItemTable(text: string): Result<Item[]> {
  const json = parseJson(text);
  return json.ok ? validate(itemTable, json.value) : json;
}
