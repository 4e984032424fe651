import { expect, test } from 'vitest';
import { SimulatedTournament } from '../../../server/features/tournaments/testing/simulated-tournament.ts';
import { earnedSentence, idleSentence, nextSentence, streakSentence } from './continuous-text.ts';
import { stageName } from './labels.ts';
import { takesEntries } from './progress.ts';
import { waitingSentence } from './result-text.ts';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const start = (count, terms) => SimulatedTournament.start('continuous', count, terms);

test('each result says what it earned, and why if that is double or nothing', async () => {
  const simulated = await start(2);
  const told = [];
  for (const [n, how] of [
    [1],
    [1],
    [1],
    [1, 'draw'],
    [1, 'loss'],
    [2, 'no-show'],
    [2, 'no-show'],
  ]) {
    const { id } = simulated.matchOf(1);
    await simulated.play(n, how);
    told.push([earnedSentence(simulated.pairing(id), 'p1'), streakSentence(simulated.row(1))]);
  }
  expect(told).toEqual([
    ['You earned 2 points.', null],
    ['You earned 2 points.', '2 wins in a row: your next result counts double.'],
    [
      'You earned 4 points, double for your streak.',
      '3 wins in a row: your next result counts double.',
    ],
    ['You earned 2 points, double for your streak.', null],
    [null, null],
    ['You earned 2 points.', null],
    ['A second forfeit by the same opponent earns no points.', null],
  ]);
});

test('an entrant is told what they are waiting for', async () => {
  const { view } = await start(3);
  const sentenceWith = (changes, othersChanges) => {
    const standings = view.standings.map((row) => ({
      ...row,
      ...(row.playerId === changes.playerId ? changes : othersChanges),
    }));
    const me = standings.find(({ playerId }) => playerId === changes.playerId);
    return plain(nextSentence({ ...view, standings }, me));
  };
  expect([
    sentenceWith({ playerId: 'p1', onBreak: 'chosen' }),
    sentenceWith({ playerId: 'p3' }),
    sentenceWith({ playerId: 'p3' }, { onBreak: 'chosen' }),
    sentenceWith({ playerId: 'p3', onBreak: 'missed' }),
  ]).toEqual([
    'You play P2, and then your break begins.',
    'Everyone else is playing. You are paired when a match ends.',
    'Nobody else is here to play. You are paired when someone comes.',
    'You did not play your last match yourself, so you were put on a break.',
  ]);
});

test('there are no rounds until the top cut, and no entries once time is up', async () => {
  const simulated = await start(4, { minutes: 1, topCut: 2 });
  const stage = () => [stageName(simulated.view), takesEntries(simulated.view)];
  expect(stage()).toEqual(['Continuous play', true]);
  await simulated.endBreak();
  expect(stage()).toEqual(['Time is up · Last matches', false]);
  expect(waitingSentence(simulated.view)).toContain('the top 2 go on to a knockout');
  await simulated.playBatch();
  expect(stage()).toEqual(['Final', false]);
});

test('idle house bots are explained', async () => {
  const { view } = await start(2);
  const standings = view.standings.map((row) => ({ ...row, bot: true }));
  expect(idleSentence(view)).toContain('as soon as two entrants are free');
  expect(idleSentence({ ...view, standings })).toContain('they stay free for people');
});
