import { expect, test } from 'vitest';
import { SimulatedTournament } from '../../../server/features/tournaments/testing/simulated-tournament.ts';
import {
  championSentence,
  madeCutSentence,
  outSentence,
  reachedSentence,
} from './knockout-text.ts';
import { seedIn } from './labels.ts';

test('entrants are told who made the top cut, how far they have come, and who won', async () => {
  const simulated = await SimulatedTournament.start('swiss', 6, { rounds: 1, topCut: 4 });
  await simulated.playBatch(({ sides }) => ({ winner: Number(sides[1] > sides[0]) }));
  const ranked = (rank) => simulated.view.standings[rank - 1];
  const n = Number(ranked(1).playerId.slice(1));
  const next = () => simulated.pairing(simulated.matchOf(n).id);
  const told = () => [madeCutSentence(simulated.row(n)), reachedSentence(simulated.view, next())];
  expect(told()).toEqual(['You made the top cut.', 'You are in the semi-finals.']);
  expect([ranked(1).seed, seedIn(next(), ranked(1))]).toEqual([4, 1]);
  expect(outSentence(simulated.view, ranked(5))).toBe(
    'You are 5th of 6, and only the top 4 made the cut.',
  );

  await simulated.play(n);
  await simulated.playBatch();
  expect(told()).toEqual([null, 'You are in the final.']);
  expect(outSentence(simulated.view, ranked(4))).toBe(
    'You are out, and welcome to watch the rest.',
  );
  expect(championSentence(simulated.view, 'p4')).toBeNull();

  await simulated.play(n);
  expect(['p4', 'p1'].map((id) => championSentence(simulated.view, id))).toEqual([
    'You are the champion!',
    '\u2068P4\u2069 is the champion.',
  ]);
});
