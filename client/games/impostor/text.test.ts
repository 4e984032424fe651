import { expect, test } from 'vitest';
import { DUEL } from '../../../shared/games/impostor/rules.ts';
import { isolated } from '../../ui/player-name.ts';
import { deathsOn, describeJob, describeOutcome } from './text.ts';

const boardWith = (...deaths) => ({ crew: deaths.map((diedIn) => ({ diedIn })), log: [] });
const [NONE, ONE, THREE] = [
  boardWith(null, null, null, null),
  boardWith(null, 2, null, null),
  boardWith(3, null, 20, 7),
];

test.each([
  [0, 'score', [45, 30], [ONE, THREE], 'It ended 45 points to 30, with 3 kills to 1.'],
  [1, 'score', [30, 45], [ONE, THREE], 'It ended 45 points to 30, with 1 kill to 3.'],
  [
    1,
    'survivors',
    [30, 30],
    [ONE, NONE],
    'Survivors decided it, after 30 points each and 1 kill to 0.',
  ],
  [null, 'draw', [30, 30], [ONE, ONE], 'Both crews made 30 points, and each impostor made 1 kill.'],
])('a result counts the kills of each impostor (%#)', (winner, reason, scores, boards, words) => {
  expect(describeOutcome({ winner, reason, scores }, 24, { view: { boards } })).toBe(words);
});

test('every death is listed, the latest first, even if the log no longer has it', () => {
  expect(deathsOn(THREE)).toEqual([
    { crewmate: 2, cycle: 20 },
    { crewmate: 3, cycle: 7 },
    { crewmate: 0, cycle: 3 },
  ]);
});

test('the editor says how each character scores under the rules of the match', () => {
  expect(describeJob('Pip', 'Decoder', DUEL)).toBe(
    `${isolated('Pip')} scores 5 points for stopping at any Decoder station, but not at the same one twice running.`,
  );
  expect(describeJob('Shade', undefined, { ...DUEL, killRange: 2 })).toContain(
    'within 2 cells. Kills earn no points',
  );
});
