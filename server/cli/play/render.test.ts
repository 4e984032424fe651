import pc from 'picocolors';
import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { awayLines, drawBattle, resultOf, waitingLine } from './render.ts';

test('a terminal gets a bar for each unit, and control codes in names are escaped', () => {
  const match = {
    game: 'armies',
    tick: 3,
    seats: [{ name: 'Ana\u001b[2J' }, { name: 'Bob' }],
    setup: { armies: [army('Niko gloves wand'), army('Oto sword', 'Odin axe')] },
    view: { hp: [[1], [0, 100]] },
  };
  expect(drawBattle(match, pc.createColors(false)).split('\n')).toEqual([
    'Round 3',
    'Ana\\u001b[2J',
    '  █························   1 Niko gloves + wand',
    'Bob',
    '  ·························   0 Oto sword',
    '  █████████████████████████ 100 Odin axe',
  ]);
});

test('a turn says whose decision is awaited, and says once that a player is away', () => {
  const before = { seats: [{ name: 'Ana' }, { name: 'Bob' }], turn: null };
  const match = {
    seats: [{ name: 'Ana' }, { name: 'Bob', away: true }],
    turn: { waitingFor: [0] },
    paused: true,
  };
  expect([before, match].map(waitingLine)).toEqual([
    null,
    'Waiting for Ana to decide… The clock is paused.',
  ]);
  expect(awayLines(match, before)).toEqual([
    'Bob keeps missing turns, and is not waited for until they return.',
  ]);
  expect(awayLines(match, match)).toEqual([]);
});

test.each([
  [{ winner: 1, reason: 'limit', scores: [2, 3] }, 'Bob wins when the battles run out, 3:2.'],
  [{ winner: null, reason: 'limit', scores: [3, 3] }, 'A draw when the battles run out, 3:3.'],
  [{ winner: 1, reason: 'conquest', scores: [0, 2] }, 'Bob wins by conquest.'],
  [{ winner: null, reason: 'conquest', scores: [2, 2] }, 'A draw as both main towers fall.'],
  [{ winner: 1, reason: 'score', scores: [70, 150] }, 'Bob wins by score, 150:70.'],
  [{ winner: 1, reason: 'time', scores: [0, 2] }, 'Bob wins when time runs out, 2:0.'],
  [{ winner: null, reason: 'time', scores: [1, 1] }, 'A draw when time runs out, 1:1.'],
  [{ winner: 0, reason: 'overtime', scores: [1, 0] }, 'Ana wins by taking a tower in overtime.'],
  [
    { winner: 1, reason: 'towerHealth', details: { winnerHealth: 254, loserHealth: 231 } },
    'Bob wins on tower health, 254 to 231.',
  ],
])('a result reads as a sentence: case %#', (outcome, sentence) => {
  expect(resultOf({ outcome, seats: [{ name: 'Ana' }, { name: 'Bob' }] })).toBe(sentence);
});
