import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomeOf, playRound, startBattle } from './battle.ts';
import { roundMs } from './pace.ts';
import { CLASSIC } from './rules.ts';
import { anyArmy, army, AURAS, NIKO, OLDO } from './testing/armies.ts';
import { attacksIn, viewOf } from './view.ts';

const afterOneRound = (...armies) => playRound(startBattle(armies, CLASSIC));

function fight(...armies) {
  const rounds = [startBattle(armies, CLASSIC)];
  while (!outcomeOf(rounds.at(-1))) rounds.push(playRound(rounds.at(-1)));
  return { rounds, length: rounds.length - 1, winner: outcomeOf(rounds.at(-1)).winner };
}

describe('a round', () => {
  test('follows the worked example', () => {
    expect(afterOneRound(NIKO, OLDO).hp).toEqual([
      [96, 87],
      [76, 81, 87, 91],
    ]);
  });

  test('lets armour attack, and every hit deal at least 1', () => {
    expect(afterOneRound(army('A aura aura'), army('B armor')).hp).toEqual([[99], [98]]);
  });

  test('leaves an item idle beyond its range, and hits up to the radius', () => {
    const { hp } = afterOneRound(
      army('A aura', 'B hammer', 'C hammer'),
      army('D rock', 'E dagger', 'F dagger', 'G dagger'),
    );
    expect(hp[1]).toEqual([91, 92, 92, 100]);
  });

  test('lets a unit attack in the round that kills it, then moves the others forward', () => {
    const start = startBattle([army('A dagger', 'B sword'), army('C crossbow')], CLASSIC);
    const first = playRound({ ...start, hp: [[1, 100], [100]] });
    expect(first.hp).toEqual([[0, 100], [97]]);
    expect(playRound(first).hp).toEqual([[0, 97], [89]]);
  });
});

describe('a battle', () => {
  test('of five auras a side takes 500 rounds', () => {
    expect(fight(AURAS, AURAS)).toMatchObject({ length: 500, winner: null });
  });

  test('of identical armies is a draw', () => {
    fc.assert(fc.property(anyArmy(), (same) => void expect(fight(same, same).winner).toBeNull()));
  });

  test('does not depend on the seats', () => {
    fc.assert(
      fc.property(anyArmy(), anyArmy(), (a, b) => {
        expect(fight(b, a).rounds.map(({ hp }) => hp.toReversed())).toEqual(
          fight(a, b).rounds.map(({ hp }) => hp),
        );
      }),
    );
  });

  test('is never won against the known best army', () => {
    const best = army('a wand aura', 'b wand aura', 'c wand aura', 'd wand armor', 'e wand wand');
    fc.assert(
      fc.property(anyArmy(), (other) => void expect(fight(best, other).winner).not.toBe(1)),
    );
  });

  test('packs every attack into its view', () => {
    fc.assert(
      fc.property(anyArmy(), anyArmy(), (a, b) => {
        for (const round of fight(a, b).rounds) {
          expect(attacksIn(viewOf(round), round.fighters)).toEqual(round.attacks);
        }
      }),
      { numRuns: 40 },
    );
  });
});

test('the pace starts slow, only speeds up, and fits 500 rounds in about a minute', () => {
  const waits = Array.from({ length: 500 }, (_, index) => roundMs(index + 1));
  expect(Math.min(...waits.slice(0, 5))).toBeGreaterThanOrEqual(1000);
  expect(waits).toEqual(waits.toSorted((a, b) => b - a));
  expect(Math.round(waits.reduce((sum, ms) => sum + ms) / 1000)).toBe(63);
});
