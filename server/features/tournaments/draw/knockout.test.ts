import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { endEarly } from './advance.ts';
import { correctResult } from './correct-result.ts';
import { reinstate, withdraw } from './entrants.ts';

const upset = ({ sides }) => ({ winner: Number(sides[1] > sides[0]) });

test.each([4, 8, 16, 32])(
  '%i in double elimination meet as they would in brackets-manager itself',
  async (size) => {
    const firstWins = (a, b) => (Math.min(a, b) * 7 + Math.max(a, b) * 3) % 5 < 2 === a < b;
    const manager = new BracketsManager(new InMemoryDatabase());
    const seeding = Array.from({ length: size }, (_, n) => `${n}`);
    const settings = { seedOrdering: ['inner_outer'], grandFinal: 'simple' };
    await manager.create.stage({
      tournamentId: 0,
      name: 'x',
      type: 'double_elimination',
      seeding,
      settings,
    });
    const theirs = [];
    for (const { id } of (await manager.export()).match) {
      const { opponent1, opponent2 } = await manager.storage.select('match', id);
      theirs.push([opponent1.id + 1, opponent2.id + 1]);
      const winner = firstWins(...theirs.at(-1)) ? 'opponent1' : 'opponent2';
      await manager.update.match({ id, [winner]: { result: 'win' } });
    }
    const simulated = await SimulatedTournament.start('double', size);
    await simulated.playOut(({ sides }) => ({ winner: firstWins(...sides) ? 0 : 1 }));
    expect(simulated.record.pairings.slice(0, theirs.length).map(({ sides }) => sides)).toEqual(
      theirs,
    );
  },
);

test("all but the champion lose twice, and the reset is played exactly when the losers' finalist wins", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 2, max: 33 }),
      fc.infiniteStream(fc.nat(1)),
      async (count, coins) => {
        const simulated = await (
          await SimulatedTournament.start('double', count)
        ).playOut(() => ({ winner: coins.next().value }));
        const [champion, ...rest] = simulated.view.standings;
        expect(rest.map(({ losses }) => losses)).toEqual(Array(count - 1).fill(2));
        const final = simulated.pairing('final-1-1');
        const isReset = final.winnerId === final.sides[1];
        expect([Boolean(simulated.pairing('final-2-1')), champion.losses]).toEqual([
          isReset,
          Number(isReset),
        ]);
      },
    ),
    { numRuns: 40 },
  );
});

test("byes go to the top seeds, and carry through the losers' bracket", async () => {
  const simulated = await (await SimulatedTournament.start('double', 5)).playBatch();
  const byes = simulated.view.pairings.filter(({ status }) => status === 'bye');
  expect(byes.map(({ id, winnerId }) => `${id} ${winnerId}`)).toEqual([
    'main-1-1 p1',
    'main-1-3 p2',
    'main-1-4 p3',
    'losers-1-1 p5',
  ]);
  expect((await simulated.playOut()).ranking).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
});

test('a drawn game is replayed twice, and then the higher seed advances, as it does when neither shows', async () => {
  const simulated = await SimulatedTournament.start('single', 4);
  await simulated.end('main-1-1', { winner: 1 });
  await simulated.playBatch(() => ({ forfeitedBy: 'both' }));
  expect(simulated.pairing('main-1-2')).toMatchObject({ status: 'forfeit', winnerId: 'p2' });
  await simulated.playOut(() => ({ winner: null }));
  expect(simulated.pairing('main-2-1')).toMatchObject({
    playerIds: ['p4', 'p2'],
    matchIds: { length: 3 },
    status: 'won',
    cause: 'seed',
    winnerId: 'p2',
  });
});

test.each([
  ['playing', 4],
  ['on a bye', 1],
])('a withdrawal while %s settles both brackets', async (_, n) => {
  const simulated = await SimulatedTournament.start('double', 5);
  await simulated.change((record) => withdraw(record, simulated.entrant(n), 'left'));
  const theirs = () =>
    simulated.view.pairings.filter(({ playerIds }) => playerIds.includes(`p${n}`));
  expect(theirs().filter(({ status }) => status !== 'forfeit' && status !== 'bye')).toEqual([]);
  await simulated.playOut();
  expect(theirs().flatMap(({ matchIds }) => matchIds)).toHaveLength(n === 4 ? 1 : 0);
  expect(simulated.view.standings.find(({ name }) => name === `P${n}`)).toMatchObject({
    status: 'left',
    wins: 0,
  });
});

test('a reinstated entrant gets the forfeited match back, unless the bracket has moved on', async () => {
  const simulated = await SimulatedTournament.start('single', 4);
  const removeAndReinstate = async () => {
    await simulated.change((record) => withdraw(record, simulated.entrant(1), 'removed'));
    expect(simulated.ranking.at(-1)).toBe('P1');
    await simulated.change((record) => reinstate(record, simulated.entrant(1), 0));
  };
  await removeAndReinstate();
  expect(simulated.pairing('main-1-1').status).toBe('playing');
  expect(simulated.pairing('main-2-1').playerIds).toEqual([]);
  await simulated.end('main-1-2', { winner: 0 });
  await removeAndReinstate();
  expect(simulated.pairing('main-2-1')).toMatchObject({
    status: 'playing',
    playerIds: ['p4', 'p2'],
  });
});

test('a corrected semi-final voids the final, and reopens the tournament to play it again', async () => {
  const simulated = await (await SimulatedTournament.start('single', 4)).playOut();
  await simulated.change((record) => correctResult(record, 'main-2-1', 'p2', 5));
  expect([simulated.view.phase, ...simulated.ranking]).toEqual([
    'finished',
    'P2',
    'P1',
    'P3',
    'P4',
  ]);

  await simulated.change((record) => correctResult(record, 'main-1-1', 'p4', 6));
  expect(simulated.view.phase).toBe('paused');
  expect(simulated.pairing('main-2-1')).toMatchObject({
    status: 'pending',
    playerIds: ['p4', 'p2'],
    matchIds: [],
  });
  expect(simulated.view.log).toMatchObject([
    { at: 5, text: 'Final, P1 vs P2: a win for P1 is now a win for P2.' },
    {
      at: 6,
      text: 'Semi-finals, P1 vs P4: a win for P1 is now a win for P4. That voids 1 later match.',
    },
  ]);
  expect(() => correctResult(simulated.record, 'main-1-2', null, 7)).toThrow('cannot be drawn');
  expect(() => correctResult(simulated.record, 'main-1-2', 'p1', 7)).toThrow(
    'not one of this pairing',
  );
  expect(() => correctResult(simulated.record, 'main-2-1', 'p2', 7)).toThrow('has begun');
});

test('a corrected grand final drops a reset that is no longer needed', async () => {
  const simulated = await (
    await (await SimulatedTournament.start('double', 2)).playBatch()
  ).playBatch(upset);
  expect(simulated.pairing('final-2-1').status).toBe('playing');
  await simulated.change((record) => correctResult(record, 'final-1-1', 'p1', 0));
  expect([simulated.view.phase, simulated.pairing('final-2-1'), simulated.ranking[0]]).toEqual([
    'finished',
    undefined,
    'P1',
  ]);
});

test('an early end ranks those still in above those knocked out', async () => {
  const simulated = await (await SimulatedTournament.start('single', 8)).playBatch(upset);
  await simulated.end('main-2-1', { winner: 0 });
  await simulated.change(endEarly);
  expect(simulated.ranking).toEqual(['P8', 'P6', 'P7', 'P5', 'P1', 'P2', 'P3', 'P4']);
  expect(simulated.view.pairings.map(({ status }) => status)).toEqual(Array(5).fill('won'));
});

test("an early end puts the unbeaten finalist above the losers' finalist with more wins", async () => {
  const simulated = await SimulatedTournament.start('double', 8);
  const lastSeedRecovers = ({ bracket, sides }) => ({
    winner:
      bracket === 'losers' && sides.includes(8) ? sides.indexOf(8) : Number(sides[1] < sides[0]),
  });
  while (simulated.pairing('final-1-1').status !== 'playing')
    await simulated.playBatch(lastSeedRecovers);
  await simulated.change(endEarly);
  expect(simulated.view.standings.slice(0, 2)).toMatchObject([
    { name: 'P1', wins: 3 },
    { name: 'P8', wins: 4 },
  ]);
});

test('a removal that ended the tournament can be undone', async () => {
  const simulated = await SimulatedTournament.start('single', 2);
  await simulated.change((record) => withdraw(record, simulated.entrant(1), 'removed'));
  expect(simulated.view.phase).toBe('finished');
  await simulated.change((record) => reinstate(record, simulated.entrant(1), 0));
  expect([simulated.view.phase, simulated.pairing('main-1-1').status]).toEqual([
    'paused',
    'playing',
  ]);
});
