import { describe, expect, test } from 'vitest';
import { SimulatedTournament, SHAPES } from '../testing/simulated-tournament.ts';
import { correct } from './correct.ts';
import { reinstate } from './roster.ts';

const [A, B] = [1, 2];

describe('a removal after the end', () => {
  test.each(SHAPES)('ranks the winner of %s %j last, until it is undone', async (format, terms) => {
    const paper = await (await SimulatedTournament.start(format, 5, terms)).playOut();
    const { standings, pairings } = paper.view;
    await paper.withdraw(A, 'removed');
    const [winner, ...rest] = standings;
    expect(paper.view).toMatchObject({ phase: 'finished', pairings, championId: rest[0].playerId });
    expect(paper.view.standings).toEqual(
      [...rest, { ...winner, status: 'removed' }].map((row, n) => ({ ...row, rank: n + 1 })),
    );
    await paper.change((record) => reinstate(record, paper.entrant(A), 0));
    expect(paper.view).toMatchObject({ phase: 'finished', standings });
  });

  test('is undone without giving back what its entrant had forfeited', async () => {
    const paper = await (await SimulatedTournament.start('single', 2)).withdraw(A);
    await paper.withdraw(A, 'removed');
    await paper.change((record) => reinstate(record, paper.entrant(A), 0));
    expect([paper.view.phase, paper.row(A).status]).toEqual(['finished', 'left']);
  });
});

describe('a correction that is taken back', () => {
  const set = (paper, id, winnerId) => paper.change((record) => correct(record, id, winnerId, 0));

  test('brings back the reset final, and the score of the final', async () => {
    const paper = await SimulatedTournament.start('double', 2, { bestOf: 3 });
    for (const winner of [A, A, B, B, B, A, B]) await paper.play(winner);
    const { standings, pairings } = paper.view;
    await set(paper, 'final-1-1', 'p1');
    expect(paper.view.championId).toBe('p1');
    await set(paper, 'final-1-1', 'p2');
    expect(paper.view).toMatchObject({ phase: 'finished', championId: 'p2', standings, pairings });
    expect(paper.view.log.map(({ text }) => text)).toEqual([
      'Grand final, P1 vs P2: a win for P2 is now a win for P1. That voids 1 later match.',
      'Grand final, P1 vs P2: a win for P1 is now a win for P2. That brings back 1 later match.',
    ]);
  });

  test.each(SHAPES)('leaves %s %j as it was, whichever match it was', async (format, terms) => {
    const paper = await SimulatedTournament.start(format, 6, { ...terms, bestOf: 3 });
    await paper.playOut(({ bracket }) => ({ winner: Number(bracket === 'final') }));
    const { standings, pairings } = paper.view;
    for (const { id, playerIds, winnerId } of pairings.filter(({ cause }) => cause === 'play')) {
      await set(
        paper,
        id,
        playerIds.find((each) => each !== winnerId),
      );
      await set(paper, id, winnerId);
      expect(paper.view).toMatchObject({ phase: 'finished', standings, pairings });
    }
  });

  test('lets a series that was under way go on from its score', async () => {
    const paper = await SimulatedTournament.start('single', 3, { bestOf: 3 });
    for (const winner of [B, B, A]) await paper.play(winner);
    await set(paper, 'main-1-2', 'p3');
    await set(paper, 'main-1-2', 'p2');
    await paper.play(A);
    expect(paper.pairing('main-2-1')).toMatchObject({ wins: [2, 0], playerIds: ['p1', 'p2'] });
  });
});
