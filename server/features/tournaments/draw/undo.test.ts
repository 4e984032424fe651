import { describe, expect, test } from 'vitest';
import { SimulatedTournament, FORMATS } from '../testing/simulated-tournament.ts';
import { correctResult } from './correct-result.ts';
import { reinstate } from './entrants.ts';

const [A, B] = [1, 2];

describe('a removal after the end', () => {
  test.each(FORMATS)(
    'ranks the winner of %s %j last, until it is undone',
    async (format, terms) => {
      const simulated = await (await SimulatedTournament.start(format, 5, terms)).playOut();
      const { standings, pairings } = simulated.view;
      await simulated.withdraw(A, 'removed');
      const [winner, ...rest] = standings;
      expect(simulated.view).toMatchObject({
        phase: 'finished',
        pairings,
        championId: rest[0].playerId,
      });
      expect(simulated.view.standings).toEqual(
        [...rest, { ...winner, status: 'removed' }].map((row, n) => ({ ...row, rank: n + 1 })),
      );
      await simulated.change((record) => reinstate(record, simulated.entrant(A), 0));
      expect(simulated.view).toMatchObject({ phase: 'finished', standings });
    },
  );

  test('is undone without giving back what its entrant had forfeited', async () => {
    const simulated = await (await SimulatedTournament.start('single', 2)).withdraw(A);
    await simulated.withdraw(A, 'removed');
    await simulated.change((record) => reinstate(record, simulated.entrant(A), 0));
    expect([simulated.view.phase, simulated.row(A).status]).toEqual(['finished', 'left']);
  });
});

describe('a correction that is undone', () => {
  const set = (simulated, id, winnerId) =>
    simulated.change((record) => correctResult(record, id, winnerId, 0));

  test('brings back the reset final, and the score of the final', async () => {
    const simulated = await SimulatedTournament.start('double', 2, { bestOf: 3 });
    for (const winner of [A, A, B, B, B, A, B]) await simulated.play(winner);
    const { standings, pairings } = simulated.view;
    await set(simulated, 'final-1-1', 'p1');
    expect(simulated.view.championId).toBe('p1');
    await set(simulated, 'final-1-1', 'p2');
    expect(simulated.view).toMatchObject({
      phase: 'finished',
      championId: 'p2',
      standings,
      pairings,
    });
    expect(simulated.view.log.map(({ text }) => text)).toEqual([
      'Grand final, P1 vs P2: a win for P2 is now a win for P1. That voids 1 later match.',
      'Grand final, P1 vs P2: a win for P1 is now a win for P2. That brings back 1 later match.',
    ]);
  });

  test.each(FORMATS)('leaves %s %j as it was, whichever match it was', async (format, terms) => {
    const simulated = await SimulatedTournament.start(format, 6, { ...terms, bestOf: 3 });
    await simulated.playOut(({ bracket }) => ({ winner: Number(bracket === 'final') }));
    const { standings, pairings } = simulated.view;
    for (const { id, playerIds, winnerId } of pairings.filter(({ cause }) => cause === 'play')) {
      await set(
        simulated,
        id,
        playerIds.find((each) => each !== winnerId),
      );
      await set(simulated, id, winnerId);
      expect(simulated.view).toMatchObject({ phase: 'finished', standings, pairings });
    }
  });

  test('lets a series that was under way go on from its score', async () => {
    const simulated = await SimulatedTournament.start('single', 3, { bestOf: 3 });
    for (const winner of [B, B, A]) await simulated.play(winner);
    await set(simulated, 'main-1-2', 'p3');
    await set(simulated, 'main-1-2', 'p2');
    await simulated.play(A);
    expect(simulated.pairing('main-2-1')).toMatchObject({ wins: [2, 0], playerIds: ['p1', 'p2'] });
  });
});
