import { expect, test } from 'vitest';
import { outcomeOf } from '../../../shared/games/arena/battle.ts';
import { build, ORC, battleWith } from '../../../shared/games/arena/testing/battles.ts';
import { describeOutcome, exchangeOf, healthShares } from './text.ts';

/** 205 health against 288. */
const FIGHTERS = [build('bold', 'warrior'), ORC];

test('a win with fewer health points is explained by percentages', () => {
  const battle = battleWith(FIGHTERS, { round: 120, health: [190, 219] });
  const outcome = outcomeOf(battle);
  expect(outcome.winner).toBe(0);
  const reason = 'The larger share of full health won after round 120';
  expect(describeOutcome(outcome, 120, battle)).toBe(`${reason}: 93% against 76%.`);
});

test.each([
  { health: [205, 288], shares: ['100%', '100%'] },
  { health: [103, 144], shares: ['50.2%', '50.0%'] },
  { health: [42, 59], shares: ['20.488%', '20.486%'] },
])('percentages for $health are shown as equal only if they are equal', ({ health, shares }) => {
  expect(healthShares(battleWith(FIGHTERS).setup, health)).toEqual(shares);
});

test('the log has a blow dealt by one fighter and taken by the other, and a miss taken by nobody', () => {
  const blow = { by: 0, kind: 'melee', damage: 43, braced: false };
  expect(exchangeOf(0, [blow])).toEqual({ dealt: blow, taken: null });
  expect(exchangeOf(1, [blow])).toEqual({ dealt: undefined, taken: 43 });
  expect(exchangeOf(1, [{ ...blow, kind: 'missile', damage: null }]).taken).toBeNull();
});
