import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { endEarly } from './advance.ts';
import { correct } from './correct.ts';
import { reinstate, withdraw } from './roster.ts';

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
    const paper = await SimulatedTournament.start('double', size);
    await paper.playOut(({ sides }) => ({ winner: firstWins(...sides) ? 0 : 1 }));
    expect(paper.record.pairings.slice(0, theirs.length).map(({ sides }) => sides)).toEqual(theirs);
  },
);

test("all but the champion lose twice, and the reset is played exactly when the losers' finalist wins", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 2, max: 33 }),
      fc.infiniteStream(fc.nat(1)),
      async (count, coins) => {
        const paper = await (
          await SimulatedTournament.start('double', count)
        ).playOut(() => ({ winner: coins.next().value }));
        const [champion, ...rest] = paper.view.standings;
        expect(rest.map(({ losses }) => losses)).toEqual(Array(count - 1).fill(2));
        const final = paper.pairing('final-1-1');
        const isReset = final.winnerId === final.sides[1];
        expect([Boolean(paper.pairing('final-2-1')), champion.losses]).toEqual([
          isReset,
          Number(isReset),
        ]);
      },
    ),
    { numRuns: 40 },
  );
});

test("byes go to the top seeds, and carry through the losers' bracket", async () => {
  const paper = await (await SimulatedTournament.start('double', 5)).playSession();
  const byes = paper.view.pairings.filter(({ status }) => status === 'bye');
  expect(byes.map(({ id, winnerId }) => `${id} ${winnerId}`)).toEqual([
    'main-1-1 p1',
    'main-1-3 p2',
    'main-1-4 p3',
    'losers-1-1 p5',
  ]);
  expect((await paper.playOut()).ranking).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
});

test('a draw is rebuilt twice, and then the higher seed advances, as it does when neither shows', async () => {
  const paper = await SimulatedTournament.start('single', 4);
  await paper.end('main-1-1', { winner: 1 });
  await paper.playSession(() => ({ forfeitedBy: 'both' }));
  expect(paper.pairing('main-1-2')).toMatchObject({ status: 'forfeit', winnerId: 'p2' });
  await paper.playOut(() => ({ winner: null }));
  expect(paper.pairing('main-2-1')).toMatchObject({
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
  const paper = await SimulatedTournament.start('double', 5);
  await paper.change((record) => withdraw(record, paper.entrant(n), 'left'));
  const theirs = () => paper.view.pairings.filter(({ playerIds }) => playerIds.includes(`p${n}`));
  expect(theirs().filter(({ status }) => status !== 'forfeit' && status !== 'bye')).toEqual([]);
  await paper.playOut();
  expect(theirs().flatMap(({ matchIds }) => matchIds)).toHaveLength(n === 4 ? 1 : 0);
  expect(paper.view.standings.find(({ name }) => name === `P${n}`)).toMatchObject({
    status: 'left',
    wins: 0,
  });
});

test('a reinstated entrant gets the forfeited match back, unless the bracket has moved on', async () => {
  const paper = await SimulatedTournament.start('single', 4);
  const bounce = async () => {
    await paper.change((record) => withdraw(record, paper.entrant(1), 'removed'));
    expect(paper.ranking.at(-1)).toBe('P1');
    await paper.change((record) => reinstate(record, paper.entrant(1), 0));
  };
  await bounce();
  expect(paper.pairing('main-1-1').status).toBe('playing');
  expect(paper.pairing('main-2-1').playerIds).toEqual([]);
  await paper.end('main-1-2', { winner: 0 });
  await bounce();
  expect(paper.pairing('main-2-1')).toMatchObject({ status: 'playing', playerIds: ['p4', 'p2'] });
});

test('a corrected semi-final voids the final and takes the podium down until it is played again', async () => {
  const paper = await (await SimulatedTournament.start('single', 4)).playOut();
  await paper.change((record) => correct(record, 'main-2-1', 'p2', 5));
  expect([paper.view.phase, ...paper.ranking]).toEqual(['finished', 'P2', 'P1', 'P3', 'P4']);

  await paper.change((record) => correct(record, 'main-1-1', 'p4', 6));
  expect(paper.view.phase).toBe('paused');
  expect(paper.pairing('main-2-1')).toMatchObject({
    status: 'pending',
    playerIds: ['p4', 'p2'],
    matchIds: [],
  });
  expect(paper.view.log).toEqual([
    { at: 5, text: 'Final, P1 vs P2: a win for P1 is now a win for P2.' },
    {
      at: 6,
      text: 'Semi-finals, P1 vs P4: a win for P1 is now a win for P4. That voids 1 later match.',
    },
  ]);
  expect(() => correct(paper.record, 'main-1-2', null, 7)).toThrow('cannot be drawn');
  expect(() => correct(paper.record, 'main-1-2', 'p1', 7)).toThrow('not one of this pairing');
  expect(() => correct(paper.record, 'main-2-1', 'p2', 7)).toThrow('has begun');
});

test('a corrected grand final drops a reset that is no longer needed', async () => {
  const paper = await (
    await (await SimulatedTournament.start('double', 2)).playSession()
  ).playSession(upset);
  expect(paper.pairing('final-2-1').status).toBe('playing');
  await paper.change((record) => correct(record, 'final-1-1', 'p1', 0));
  expect([paper.view.phase, paper.pairing('final-2-1'), paper.ranking[0]]).toEqual([
    'finished',
    undefined,
    'P1',
  ]);
});

test('an early end ranks those still in above those knocked out', async () => {
  const paper = await (await SimulatedTournament.start('single', 8)).playSession(upset);
  await paper.end('main-2-1', { winner: 0 });
  await paper.change(endEarly);
  expect(paper.ranking).toEqual(['P8', 'P6', 'P7', 'P5', 'P1', 'P2', 'P3', 'P4']);
  expect(paper.view.pairings.map(({ status }) => status)).toEqual(Array(5).fill('won'));
});

test("an early end puts the unbeaten finalist above the losers' finalist with more wins", async () => {
  const paper = await SimulatedTournament.start('double', 8);
  const lastSeedRecovers = ({ bracket, sides }) => ({
    winner:
      bracket === 'losers' && sides.includes(8) ? sides.indexOf(8) : Number(sides[1] < sides[0]),
  });
  while (paper.pairing('final-1-1').status !== 'playing') await paper.playSession(lastSeedRecovers);
  await paper.change(endEarly);
  expect(paper.view.standings.slice(0, 2)).toMatchObject([
    { name: 'P1', wins: 3 },
    { name: 'P8', wins: 4 },
  ]);
});

test('a removal that ended the tournament can be undone', async () => {
  const paper = await SimulatedTournament.start('single', 2);
  await paper.change((record) => withdraw(record, paper.entrant(1), 'removed'));
  expect(paper.view.phase).toBe('finished');
  await paper.change((record) => reinstate(record, paper.entrant(1), 0));
  expect([paper.view.phase, paper.pairing('main-1-1').status]).toEqual(['paused', 'playing']);
});
