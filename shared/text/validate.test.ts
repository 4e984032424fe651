import { expect, test } from 'vitest';
import { z } from 'zod';
import { longList, validate } from './validate.ts';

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
