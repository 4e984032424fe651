import { expect, test } from 'vitest';
import { endEarly } from '../../../server/features/tournaments/draw/advance.ts';
import { correctResult } from '../../../server/features/tournaments/draw/correct-result.ts';
import { SimulatedTournament } from '../../../server/features/tournaments/testing/simulated-tournament.ts';
import {
  causeSentence,
  finalPlace,
  overruledSentence,
  noMatchSentence,
  resultSentence,
  waitingSentence,
} from './result-text.ts';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const sentencesFor = (simulated, id) =>
  simulated
    .pairing(id)
    .playerIds.map((me) => plain(resultSentence(simulated.view, simulated.pairing(id), me)));

test.each([
  ['win', 'You beat P2.', 'You lost to P1.'],
  ['draw', 'You drew with P2.', 'You drew with P1.'],
  ['no-show', 'You lost to P2 by forfeit.', 'You beat P1 by forfeit.'],
  [
    'double no-show',
    'Neither you nor P2 turned up, which is a loss for both.',
    'Neither you nor P1 turned up, which is a loss for both.',
  ],
])('a %s is described to both players', async (how, ...sentences) => {
  const simulated = await (await SimulatedTournament.start('swiss', 2)).play(1, how);
  expect(sentencesFor(simulated, 'main-1-1')).toEqual(sentences);
});

test('a double no-show in a knockout is a loss for the seed who goes on too', async () => {
  const simulated = await (await SimulatedTournament.start('single', 4)).play(1, 'double no-show');
  expect([
    ...sentencesFor(simulated, 'main-1-1'),
    causeSentence(simulated.pairing('main-1-1')),
  ]).toEqual([
    'Neither you nor P4 turned up, which is a loss for both. You go on as the higher seed.',
    'Neither you nor P1 turned up, which is a loss for both. P1 goes on as the higher seed.',
    'Neither player turned up, which is a loss for both. The higher seed goes on.',
  ]);
});

test('a correction is described to its players, and on the page of each game that it overrules', async () => {
  const simulated = await (await SimulatedTournament.start('single', 4)).playOut();
  await simulated.change((record) => correctResult(record, 'main-1-1', 'p4', 0));
  expect(sentencesFor(simulated, 'main-1-1')).toEqual([
    'The organiser gave P4 the win against you.',
    'The organiser gave you the win against P1.',
  ]);
  expect(['m1', 'm2', 'm3'].map((id) => overruledSentence(simulated.view, id))).toEqual([
    'Overruled: the organiser has given this match to \u2068P4\u2069.',
    null,
    'This game does not count: the organiser has called its match off.',
  ]);
});

test.each([
  ['swiss', { rounds: 2 }, 'Your next opponent is not known yet.'],
  ['single', {}, 'Your next opponent is not known yet.'],
  ['swiss', { rounds: 1 }, 'You have no matches left.'],
  ['swiss', { rounds: 1, topCut: 2 }, 'When this round ends, the top 2 go on to a knockout.'],
])('the first to finish round 1 of %s %j reads: %s', async (format, settings, sentence) => {
  const simulated = await (await SimulatedTournament.start(format, 4, settings)).play(1);
  expect(waitingSentence(simulated.view)).toContain(sentence);
});

test('someone with no match in a round is told why', async () => {
  const simulated = await (await SimulatedTournament.start('round-robin', 5)).withdraw(1);
  const walkover = simulated.view.pairings.find(
    ({ winnerId, status }) => winnerId && status === 'forfeit',
  );
  const bye = simulated.view.pairings.find(({ status }) => status === 'bye');
  expect([walkover, bye].map((pairing) => noMatchSentence(pairing, pairing.winnerId))).toEqual([
    'Your opponent for this round has withdrawn.',
    'You have a bye this round.',
  ]);
});

test('nobody is told that they are the champion when nothing was played', async () => {
  const simulated = await (await SimulatedTournament.start('swiss', 3)).change(endEarly);
  expect(finalPlace(simulated.view, simulated.row(1))).toBe(
    'First place has no win or draw, so there is no champion',
  );
});
