import { expect, test } from 'vitest';
import { auction } from '../testing/auction.ts';
import { SEED } from '../testing/seeds.ts';
import { simulate } from './simulation.ts';

const script = { rules: { ticks: 5 }, loadouts: [100, 0], seed: SEED };

test('an input takes effect at its tick, for its seat', () => {
  const bidding = {
    ...script,
    inputs: [
      [3, 1, 500],
      [3, 1, 20],
    ],
  };
  const gain = (tick) =>
    simulate(auction, bidding, tick).view(1).purses[1] -
    simulate(auction, script, tick).view(1).purses[1];
  expect([gain(2), gain(3)]).toEqual([0, 520]);
  expect([script, bidding].map((each) => simulate(auction, each).outcome().winner)).toEqual([0, 1]);
});

test('a simulation restored to a tick goes on as if it had never stopped', () => {
  const restored = simulate(auction, script, 2);
  while (!restored.outcome()) restored.step();
  expect(restored.outcome()).toEqual(simulate(auction, script).outcome());
});

test('a game that overruns its bound fails instead of hanging', () => {
  expect(() => simulate({ ...auction, outcome: () => null }, script)).toThrow('within 1000 ticks');
});
