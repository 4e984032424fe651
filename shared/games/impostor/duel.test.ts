import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRng } from '../../engine/rng.ts';
import { anySeed } from '../../testing/seeds.ts';
import { rehearse, scoreOf } from './board.ts';
import { impostor } from './game.ts';
import { distance } from './grid.ts';
import { DUEL } from './rules.ts';
import { anyRules, crewOf, EXAMPLE_CREW, planOf, play } from './testing/plans.ts';

const boardOf = (duel, seat = 0) => duel.view('spectator').boards[seat];
const column = (board, field) => board.crew.map((crewmate) => crewmate[field]);

test('with the impostor at (0,10), the example crew makes 65', () => {
  const duel = play([planOf(), planOf()]);
  expect(column(boardOf(duel), 'score')).toEqual([36, 0, 24, 5]);
  expect(column(boardOf(duel), 'diedIn')).toEqual([null, null, null, null]);
  expect([duel.tick, duel.outcome()]).toEqual([
    24,
    { winner: null, reason: 'draw', scores: [65, 65] },
  ]);
});

test('with the impostor at (7,4), it makes 32, and a victim’s last task counts', () => {
  const plans = [planOf(), planOf(EXAMPLE_CREW, '7,4')];
  const duel = play(plans);
  expect(column(boardOf(duel), 'score')).toEqual([3, 0, 24, 5]);
  expect(column(boardOf(duel), 'diedIn')).toEqual([2, 1, null, null]);
  expect(String(column(boardOf(duel), 'at').slice(0, 2))).toBe('7,5,6,4');
  expect(duel.outcome()).toEqual({ winner: 1, reason: 'score', scores: [32, 65] });
  expect(boardOf(play(plans, { ticks: 2 })).log).toMatchObject([
    { cycle: 1, crewmate: 3, kind: 'task', points: 5 },
    { cycle: 1, crewmate: 1, kind: 'kill', distance: 1 },
    { cycle: 2, crewmate: 0, kind: 'task', points: 3 },
    { cycle: 2, crewmate: 0, kind: 'kill', distance: 1 },
  ]);
  expect(impostor.gauges(duel.setup(), duel.view(0))[0][0]).toEqual({
    label: 'Pip',
    note: 'Invertor, killed in cycle 2',
    value: 3,
    max: 36,
  });
});

test('a crewmate that found its station taken scores there in a later cycle', () => {
  const plans = [planOf(crewOf('Decoder', '5,0')), planOf()];
  expect([0, 1, 2, 4, 24].map((ticks) => boardOf(play(plans, { ticks })).score)).toEqual([
    0, 5, 10, 20, 20,
  ]);
});

test('the station of another role pays nothing, nor does coming back to the last one', () => {
  expect(scoreOf(rehearse(crewOf('Rotator', '5,3 6,4 7,5 6,4'), null, DUEL))).toBe(0);
  expect(scoreOf(rehearse(crewOf('Invertor', '5,3 6,4').slice(0, 1), null, DUEL))).toBe(3);
});

test('with equal scores more survivors win, and one dead crew does not end the duel', () => {
  const duel = play([planOf(crewOf('Rotator', '4,4'), '4,4'), planOf(crewOf('Rotator', '4,4'))]);
  expect([duel.tick, duel.outcome()]).toEqual([
    24,
    { winner: 0, reason: 'survivors', scores: [0, 0] },
  ]);
});

test('the duel ends once both crews are dead, at one kill a cycle', () => {
  const plan = planOf(crewOf('Rotator', '4,4'), '4,4');
  const duel = play([plan, plan]);
  expect([duel.tick, column(boardOf(duel), 'diedIn')]).toEqual([4, [4, 3, 2, 1]]);
});

test('both boards get the same task inputs, which depend on the seed', () => {
  const [one, other] = ['1', '2'].map((digit) =>
    play([planOf(), planOf()], { seed: digit.repeat(32) }),
  );
  expect(boardOf(one, 0).log).toEqual(boardOf(one, 1).log);
  expect(boardOf(one).log).not.toEqual(boardOf(other).log);
});

test('routes that differ only in steps to come look the same to all but their owner', () => {
  const [one, other] = [
    planOf(crewOf('Rotator', '1,1 2,2 3,3 2,2'), '9,9 8,8 7,7 8,8'),
    planOf(crewOf('Rotator', '1,1 2,2 1,2'), '9,9 8,8'),
  ].map((plan) => play([plan, planOf()], { ticks: 1 }));
  expect(one.setup()).toEqual(other.setup());
  for (const viewer of [1, 'spectator']) expect(one.view(viewer)).toEqual(other.view(viewer));
  for (const viewer of [0, 'all']) expect(one.view(viewer)).not.toEqual(other.view(viewer));
});

test('under any rules, a duel keeps its secrets, is fair to both seats and scores the same with any seed', () => {
  let kills = 0;
  fc.assert(
    fc.property(anyRules, anySeed, anySeed, (rules, seed, otherSeed) => {
      const rng = createRng(seed);
      const plans = ['normal', 'easy'].map((level) => impostor.bot.loadout(rules, rng, level));
      const onTick = (duel) => {
        const known = [0, 1, 'spectator', 'all'].map((viewer) =>
          duel.view(viewer).routes.map(Boolean).join(),
        );
        expect(known).toEqual(['true,false', 'false,true', 'false,false', 'true,true']);
        const board = boardOf(duel);
        const victims = board.crew.filter(({ diedIn }) => diedIn === duel.tick);
        kills += victims.length;
        expect(victims.length).toBeLessThanOrEqual(1);
        for (const { at } of victims)
          expect(distance(at, board.impostor)).toBeLessThanOrEqual(rules.killRange);
      };
      const duel = play(plans, { rules, seed, onTick });
      const { scores } = duel.outcome();
      expect(JSON.stringify(duel.setup())).not.toMatch(/\d/);
      expect(play([plans[1], plans[0]], { rules, seed: otherSeed }).outcome().scores).toEqual([
        scores[1],
        scores[0],
      ]);
      expect(scoreOf(rehearse(plans[0].crew, plans[1].impostor, rules))).toBe(scores[0]);
    }),
    { numRuns: 25 },
  );
  expect(kills).toBeGreaterThan(0);
});
