import { expect, test } from 'vitest';
import { outcomeOf, startBattle } from './battle.ts';
import { CLASSIC } from './rules.ts';
import { cells, DOWN, plain, playWithRolls, battleWith, UP } from './testing/battles.ts';

const [warrior, orc, magician] = ['warrior', 'orc', 'magician'].map(plain);

test.each([
  ['warrior', 'orc', ['chased', 'chaser'], cells(2, 3, 10, 5), [125, 150]],
  ['orc', 'magician', ['chaser', 'chased'], cells(10, 5, 4, 11), [150, 100]],
  ['magician', 'warrior', ['chased', 'chaser'], cells(4, 11, 2, 3), [100, 125]],
  ['magician', 'magician', ['chaser', 'chased'], cells(3, 4, 10, 9), [100, 100]],
])('%s against %s starts as %j', (a, b, roles, starts, health) => {
  expect(startBattle([plain(a), plain(b)], CLASSIC)).toMatchObject({
    setup: { roles, fighters: [{ name: 'Unknown' }, { name: 'Unknown' }] },
    view: { cells: starts, health },
  });
});

test('missiles always hit, after the chaser steps and before the chased one does', () => {
  const battle = battleWith([warrior, magician], { cells: cells(5, 2, 5, 6) });
  expect(playWithRolls(battle, DOWN)).toMatchObject({
    moves: ['pursue', 'wander'],
    cells: cells(5, 3, 5, 7),
    health: [100, 90],
  });
});

test('the chased one shoots first, and a dead chaser does not shoot back', () => {
  const battle = battleWith([warrior, magician], { cells: cells(5, 2, 5, 6), health: [25, 10] });
  expect(outcomeOf(playWithRolls(battle))).toEqual({
    winner: 1,
    reason: 'knockout',
    scores: [0, 10],
  });
});

test.each([
  ['flees when struck', [orc, warrior], 0, [150, 85], 'flee', [7, 5]],
  ['wanders when its own blow lands', [orc, warrior], 1, [120, 125], 'wander', [6, 4]],
  ['has only a pole if it is a Magician', [orc, magician], 1, [140, 100], 'wander', [6, 4]],
])('in melee the chased one %s', (_, pair, coin, health, move, cell) => {
  expect(playWithRolls(battleWith(pair, { cells: cells(5, 5, 6, 5) }), coin, UP)).toMatchObject({
    health,
    moves: ['pursue', move],
    cells: [[5, 5], cell],
  });
});

test('a chaser wanders while its rival is out of sight', () => {
  const apart = (x, y) => battleWith([magician, magician], { cells: cells(1, 1, x, y) });
  expect(playWithRolls(apart(12, 12), DOWN, UP).moves).toEqual(['wander', 'wander']);
  expect(playWithRolls(apart(12, 11), UP).moves).toEqual(['pursue', 'wander']);
});
