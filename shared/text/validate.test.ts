import { expect, test } from 'vitest';
import { z } from 'zod';
import { message } from './message.ts';
import { schemaMessage } from './schema-message.ts';
import { longList, validate, wholeNumber } from './validate.ts';

const messageOf = (schema, raw) => validate(schema, raw).error.message;

test('a path counts entries from 1', () => {
  const schema = z.object({ a: z.object({ b: z.array(z.object({ c: longList(z.int('no')) })) }) });
  expect(messageOf(schema, { a: { b: [{ c: [7, 'x'] }] } })).toBe('a.b, entry 1, c, entry 2: no');
});

test('a key in a path cannot send control codes to a terminal', () => {
  expect(messageOf(z.record(z.string(), z.int('no')), { '\x1b[2J': 'x' })).toBe("'\\u001b[2J': no");
});

test('a long list is read no further than its first bad entry', () => {
  const seen = [];
  const entry = z.int().refine((value) => seen.push(value) && value > 0, 'too small');
  expect(messageOf(longList(entry), [5, 0, 0, 0])).toBe('entry 2: too small');
  expect(seen).toEqual([5, 0]);
});

test.each([
  [wholeNumber(1, 5), 6, 'field.wholeNumber', { min: 1, max: 5 }],
  [z.string().max(1), 'ab', 'field.tooLong', { max: 1 }],
  [z.string().min(3), 'ab', 'field.tooShort', { min: 3 }],
  [z.array(z.int()).max(1), [1, 2], 'field.tooMany', { max: 1 }],
  [z.array(z.int()).min(3), [1, 2], 'field.tooFew', { min: 3 }],
  [z.int().max(1), 2, 'field.tooBig', { max: 1 }],
  [z.number().min(3), 2, 'field.tooSmall', { min: 3 }],
  [z.strictObject({}), { a: 1 }, 'field.unknown', { name: "'a'" }],
  [z.int().max(1, 'no'), 2, 'general.forPrograms', { detail: 'no' }],
  [z.string(), 2, 'general.forPrograms', { detail: 'expected string, received number' }],
])('mistake %# has a key and values', (schema, raw, key, values) => {
  expect(validate(schema, raw).error).toMatchObject({ key, values });
});

test('a schema’s own message keeps its key, inside a long list too', () => {
  const cause = message('test.atMost', 'at most {max}', { max: 1 });
  const { error } = validate(longList(z.int().max(1, schemaMessage(cause))), [1, 2]);
  expect(error).toMatchObject({
    message: 'entry 2: at most 1',
    values: { place: { key: 'field.entry', values: { number: 2 } }, cause },
  });
});
