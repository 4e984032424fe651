import { expect, test, vi } from 'vitest';
import { runInSlices } from './time-slices.ts';

test('long jobs take turns, with other work between any two slices, and one may fail alone', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  let order = '';
  function* job(name, steps) {
    for (let step = 0; step < steps; step++) {
      order += name;
      now += 1;
      yield;
    }
    if (name === 'b') throw new Error('a bug');
    return name;
  }
  let other = setImmediate(function mark() {
    order += ' ';
    other = setImmediate(mark);
  });
  const results = await Promise.allSettled([runInSlices(job('a', 10)), runInSlices(job('b', 5))]);
  clearImmediate(other);
  expect(order.trim()).toBe('aaaa bbbb aaaa b aa');
  expect(results).toMatchObject([{ value: 'a' }, { reason: { message: 'a bug' } }]);
});
