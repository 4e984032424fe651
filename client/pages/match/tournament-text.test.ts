import { expect, test } from 'vitest';
import { SimulatedTournament } from '../../../server/features/tournaments/testing/simulated-tournament.ts';
import { stageOfMatch, timeLeftSentence } from './tournament-text.ts';

test('the time left is never overstated', () => {
  expect([65, 9, 0].map(timeLeftSentence)).toEqual([
    '1 min of play left.',
    'Under a minute of play left.',
    null,
  ]);
});

test('a match of a top cut is named by its round, and one of continuous play is not', async () => {
  const simulated = await SimulatedTournament.start('continuous', 4, { minutes: 1, topCut: 4 });
  const stage = () =>
    stageOfMatch(simulated.view, simulated.pairing(simulated.matchOf(1).id).matchIds.at(-1));
  expect(stage()).toBeNull();
  await simulated.endBreak();
  await simulated.playBatch();
  expect(stage()).toBe('Top cut · Semi-finals');
});
