import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runInSlices } from '../lib/time-slices.ts';
import { columnsJson, parseInputs, rowsJson } from './input-json.ts';

const input = fc.tuple(fc.constantFrom(0, 1), fc.option(fc.maxSafeNat()), fc.jsonValue());
const ticks = fc.uniqueArray(
  fc.record({ tick: fc.nat(6000), inputs: fc.array(input, { minLength: 1, maxLength: 4 }) }),
  { selector: ({ tick }) => tick },
);

test('rows and columns both give back every input, byte for byte', async () => {
  await fc.assert(
    fc.asyncProperty(ticks, async (unsorted) => {
      const records = unsorted.toSorted((a, b) => a.tick - b.tick);
      const rows = records.map(({ tick, inputs }) => ({ tick, inputs: JSON.stringify(inputs) }));
      for (const json of [rowsJson(rows), await runInSlices(columnsJson(rows))])
        expect(JSON.stringify(parseInputs(json))).toBe(JSON.stringify(records));
    }),
  );
});

test('columns that are on disk can still be read', () => {
  const stored =
    '{"tickSteps":[3,0,2],"seats":[0,1,0],"seqSteps":[4,null,1],"inputs":["a","b",{}]}';
  expect(parseInputs(stored)).toEqual([
    {
      tick: 3,
      inputs: [
        [0, 4, 'a'],
        [1, null, 'b'],
      ],
    },
    { tick: 5, inputs: [[0, 5, {}]] },
  ]);
});
