import { expect, test } from 'vitest';
import { CELL, HEIGHT } from '../../../shared/games/bricks/field.ts';
import { fresh } from '../../../shared/games/bricks/testing/boards.ts';
import { describeOutcome, describeSolo } from './text.ts';

test.each([
  ['cleared', 'Cleared the last brick 0:30 into level 3.'],
  ['boss', 'The boss landed 0:30 into level 3.'],
  ['lives', 'Out of lives 0:30 into level 3.'],
  ['time', 'Out of time 0:30 into level 3.'],
  ['quit', 'Quit 0:30 into level 3.'],
])(
  'a solo game that ends by %s says how far it got, and is not called a defeat',
  (reason, words) => {
    const details = { level: 3, levelTicks: 250 };
    expect(describeSolo({ winner: null, reason, scores: [900], details })).toBe(words);
  },
);

test.each([
  ['time', {}, 'It stood at 120 points to 80 when time ran out.'],
  ['score', { phase: 'won' }, 'It ended 120 points to 80.'],
  [
    'score',
    { phase: 'lost', lives: 0 },
    'It ended 120 points to 80, after the losing board ran out of lives.',
  ],
  [
    'score',
    { phase: 'lost', boss: [0, HEIGHT * CELL, 1] },
    'It ended 120 points to 80, after the boss landed on the losing board.',
  ],
])('a race says why it ended (%#)', (reason, loser, words) => {
  const view = { ticksLeft: 0, boards: [{ ...fresh(), ...loser }, fresh()] };
  expect(describeOutcome({ winner: 1, reason, scores: [80, 120] }, 500, { view })).toBe(words);
});
