import { expect, test } from 'vitest';
import { FIXED_SEED } from '../../../engine/rng.ts';
import { simulate } from '../../../engine/simulation.ts';
import { outcomeOf } from '../battle.ts';
import { towers } from '../game.ts';
import { FAIR, MAX_OVERTIME_SECONDS, MAX_SECONDS } from '../rules.ts';
import { after, battleWith, DECK, manaOf, tick, timeline } from '../testing/battles.ts';
import { withoutTowers, withTowerHp } from '../testing/battles.ts';
import { isOvertimeAt, secondsIn } from '../view.ts';

const { side, main } = FAIR.towers;

const lastSeconds = (units = [], rules = FAIR) => ({ ...battleWith(units, rules), countdown: 10 });

const idleMatch = (rules, onTick?) =>
  simulate(towers, { rules, loadouts: [DECK, DECK], seed: FIXED_SEED }, Infinity, onTick);

test('a tied match gets 30 s more, and its clock shows 0 only in the very last second', () => {
  const seconds = [];
  const overtimeTicks = [];
  const match = idleMatch(FAIR, (simulation) => {
    const view = simulation.view('all');
    seconds[simulation.tick] = secondsIn(view);
    if (isOvertimeAt(simulation.tick, view, FAIR)) overtimeTicks.push(simulation.tick);
  });
  expect([seconds[1], seconds[1790], seconds[1791], seconds.indexOf(0)]).toEqual([
    179, 1, 30, 2091,
  ]);
  expect([overtimeTicks[0], overtimeTicks.at(-1), match.tick]).toEqual([1791, 2100, 2100]);
  expect(match.outcome()).toEqual({
    winner: null,
    reason: 'towerHealth',
    scores: [0, 0],
    details: { winnerHealth: 300, loserHealth: 300 },
  });
});

test.each([
  [{ seconds: MAX_SECONDS, overtimeSeconds: MAX_OVERTIME_SECONDS }, towers.maxTicks],
  [{ seconds: 10, overtimeSeconds: 0 }, 100],
])('with %j a tied match ends after %i ticks', (changes, ticks) => {
  expect(idleMatch({ ...FAIR, ...changes }).tick).toBe(ticks);
});

test('a side that leads on towers wins on time, however damaged its own are', () => {
  const battle = withTowerHp(withoutTowers(lastSeconds(), 4), { 1: 1, 2: 1, 3: 1 });
  expect(outcomeOf(after(battle, 9))).toBeNull();
  expect(outcomeOf(after(battle, 10))).toEqual({ winner: 0, reason: 'time', scores: [1, 0] });
});

test('a tower that reaches 0 HP in the last tick is destroyed, and may tie the match', () => {
  const mortar = [1, 'E', 5, 14, { timer: 30 }];
  const battle = withTowerHp(withoutTowers(lastSeconds([mortar]), 4), { 1: 1 });
  expect(
    timeline(battle, 10)
      .map(({ countdown }) => countdown)
      .slice(-2),
  ).toEqual([1, 300]);
});

test('the first tower to fall in overtime ends it, and one on each side does not', () => {
  const overtime = tick(lastSeconds());
  expect(outcomeOf(tick(withTowerHp(overtime, { 3: 0 })))).toEqual({
    winner: 1,
    reason: 'overtime',
    scores: [0, 1],
  });
  expect(outcomeOf(tick(withTowerHp(overtime, { 3: 0, 4: 0 })))).toBeNull();
});

test('mana stays doubled in overtime', () => {
  expect(manaOf(after(lastSeconds(), 20))).toEqual([9, 9]);
});

test('after overtime, the larger sum of the towers’ percentages wins', () => {
  const battle = withTowerHp(lastSeconds(), { 1: side.hp / 2, 5: main.hp * 0.6, 6: side.hp - 1 });
  expect(outcomeOf(after(battle, 309))).toBeNull();
  expect(outcomeOf(after(battle, 310))).toEqual({
    winner: 1,
    reason: 'towerHealth',
    scores: [0, 0],
    details: { winnerHealth: 259, loserHealth: 250 },
  });
});
