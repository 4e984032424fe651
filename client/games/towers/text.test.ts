import { expect, test } from 'vitest';
import { FAIR, STANDARD } from '../../../shared/games/towers/rules.ts';
import { describeOutcome, describeRules, pickName } from './text.ts';

const health = (winnerHealth, loserHealth) => ({ details: { winnerHealth, loserHealth } });

test.each([
  [0, 'time', { scores: [1, 0] }, 'Time ran out with 3 towers standing to 2.'],
  [1, 'time', { scores: [1, 2] }, 'Time ran out with 2 towers standing to 1.'],
  [1, 'overtime', { scores: [0, 1] }, 'Overtime ended with 3 towers standing to 2.'],
  [1, 'towerHealth', health(254, 231), 'Time ran out, and tower health decided: 254 to 231.'],
  [0, 'conquest', { scores: [2, 0] }, 'The main tower fell after 1:35.'],
  [null, 'time', { scores: [1, 1] }, 'Time ran out with as many towers standing on each side.'],
  [
    null,
    'towerHealth',
    health(300, 300),
    'Time ran out with as many towers standing on each side, and tower health equal at 300.',
  ],
])('winner %s by %s is explained (case %$)', (winner, reason, rest, words) => {
  expect(describeOutcome({ winner, reason, ...rest }, 950)).toBe(words);
});

test.each([
  [FAIR, 'A tied match goes to 30 s of overtime, and then to tower health.'],
  [{ ...FAIR, overtimeSeconds: 0 }, 'A tied match goes to tower health.'],
  [STANDARD, 'A tied match is a draw.'],
])('rules say how a tied match ends (case %$)', (rules, sentence) => {
  expect(describeRules(rules)).toContain(sentence);
});

test('a pick is named as on its card', () => {
  expect(['human_thief', 'undead_giant'].map(pickName)).toEqual(['Thief', 'Skeleton']);
});
