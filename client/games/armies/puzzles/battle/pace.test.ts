import { expect, test } from 'vitest';
import { DECIDING_MS } from '../../scene/timing.ts';
import { paceWithin, ROUNDS_MS } from './pace.ts';

function stepsOf(totalMs, rounds) {
  const stepFrom = paceWithin(totalMs, rounds);
  const steps = [stepFrom(0)];
  while (steps.at(-1).to < rounds) steps.push(stepFrom(steps.at(-1).to));
  return steps;
}

test.each([1, 2, 12, 30, 100, 500])('a battle of %i rounds is over within 10 s', (rounds) => {
  const steps = stepsOf(ROUNDS_MS.other, rounds);
  expect(steps.reduce((sum, { ms }) => sum + ms, DECIDING_MS)).toBeLessThanOrEqual(10_000);
  expect(steps.at(-1).to).toBe(rounds);
  expect(steps.length).toBeLessThanOrEqual(60);
});

test('a short battle shows every round, and the first ones most slowly', () => {
  const steps = stepsOf(ROUNDS_MS.tutorial, 12);
  expect(steps.map(({ to }) => to)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(steps[1].ms).toBeGreaterThan(2 * steps.at(-1).ms);
});
