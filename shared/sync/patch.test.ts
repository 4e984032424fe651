import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchSchema } from '../protocol/schemas/changes.ts';
import { applyPatch } from './apply-patch.ts';
import { createPatch } from './create-patch.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few names and values, so that two objects have much in common.
const name = fc.constantFrom('id', 'rank', 'a', 'constructor');
const { object } = fc.letrec((tie) => ({
  object: fc.dictionary(name, tie('value'), { maxKeys: 4 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2, 3, 'x', null, undefined),
    fc.array(fc.nat(2), { maxLength: 2 }),
    tie('object'),
    fc.array(tie('object'), { maxLength: 5 }),
  ),
}));

test('a patch turns any JSON object into any other, and leaves the old one as it was', () => {
  fc.assert(
    fc.property(object, object, (old, next) => {
      const copy = overTheWire(old);
      const patch = patchSchema.parse(overTheWire(createPatch(old, next) ?? {}));
      expect(overTheWire(applyPatch(copy, patch))).toEqual(overTheWire(next));
      expect(copy).toEqual(overTheWire(old));
      expect(createPatch(next, overTheWire(next))).toBeNull();
    }),
    { numRuns: 1000 },
  );
});

test('a row that passes hundreds of others costs a few bytes, and unchanged objects stay the same', () => {
  const ranked = (ids, scorer) => ({
    rules: { budget: 9 },
    rows: ids.map((id, index) => ({ id, rank: index + 1, scores: { won: Number(id === scorer) } })),
  });
  const ids = Array.from({ length: 256 }, (_, index) => `p${index}`);
  const old = ranked(ids);
  const next = ranked(['p200', ...ids.filter((id) => id !== 'p200')], 'p200');
  const patch = createPatch(old, next);
  expect(patch.lists.rows).toEqual({
    order: [200, 1, 0, 200, 201, 55],
    position: 'rank',
    set: [[['scores', 'won'], [0], [1]]],
  });
  const copy = applyPatch(old, patch);
  expect(copy).toEqual(next);
  expect(copy.rules).toBe(old.rules);
  expect(copy.rows[201]).toBe(old.rows[201]);
  expect(copy.rows[1].scores).toBe(old.rows[0].scores);
});
