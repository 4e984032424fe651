import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_SHARDS } from '../lib/shards.ts';
import { planShards } from './balance.ts';

const placements = fc.integer({ min: 1, max: 12 }).chain((count) =>
  fc.record({
    leaving: fc.subarray([...Array(count).keys()], { maxLength: count - 1 }),
    owners: fc.array(fc.option(fc.nat(count - 1)), { minLength: 64, maxLength: 64 }),
    order: fc.shuffledSubarray([...Array(count).keys()], { minLength: count }),
  }),
);

test('from any placement, two rounds give every shard an owner and every member its share', () => {
  fc.assert(
    fc.property(placements, ({ leaving, owners: start, order }) => {
      const members = order.map((id) => ({ id: `${id}`, takesShards: !leaving.includes(id) }));
      const owners = new Map(start.flatMap((id, shard) => (id === null ? [] : [[shard, `${id}`]])));
      for (const { id } of [...members, ...members]) {
        const { claim, release } = planShards({ members, owners }, id);
        for (const shard of claim) {
          expect(owners.has(shard)).toBe(false);
          owners.set(shard, id);
        }
        for (const shard of release) owners.delete(shard);
      }
      expect(owners.size).toBe(ALL_SHARDS.length);
      const share = 64 / (members.length - leaving.length);
      for (const { id, takesShards } of members) {
        const own = [...owners.values()].filter((owner) => owner === id);
        expect(Math.abs(own.length - (takesShards ? share : 0))).toBeLessThan(1);
        expect(planShards({ members, owners }, id)).toEqual({ claim: [], release: [] });
      }
    }),
  );
});
