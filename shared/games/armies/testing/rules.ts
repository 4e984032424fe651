import fc from 'fast-check';
import { ITEMS } from '../items.ts';
import { parseRules } from '../parse-rules.ts';

const stat = (max) => fc.integer({ min: 0, max });
const anyTable = fc
  .array(
    fc.record({
      att: stat(150),
      def: stat(12),
      slots: stat(3),
      range: stat(5),
      radius: stat(5),
      price: stat(12),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((items) => items.map((item, index) => ({ name: `item${index}`, ...item })));

/** Any rules that a match could be created with. */
export const anyRules = fc
  .oneof(fc.constant(ITEMS), anyTable)
  .chain((items) =>
    fc.record({
      items: fc.constant(items),
      budget: fc.option(stat(40), { freq: 3 }),
      maxCopies: fc.option(fc.integer({ min: 1, max: 3 }), { freq: 2 }),
      bans: fc.subarray(items.map(({ name }) => name)),
    }),
  )
  .filter((rules) => parseRules(rules).ok);
