import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { endEarly, pause, resume } from './advance.ts';
import { correctResult } from './correct-result.ts';
import { enter, reinstate, withdraw } from './entrants.ts';

const keyOf = (sides) => sides.toSorted().join();
const roundOf = (simulated, n) =>
  simulated.view.pairings.filter(({ round, bracket }) => round === n && bracket === 'main');
const rowOf = (simulated, name) => simulated.view.standings.find((each) => each.name === name);

/** By brute force: the fewest repeats of any round in which the bye goes to someone who may have it. */
function fewestRepeats([first, ...rest], timesMet, mayHaveBye) {
  if (first === undefined) return 0;
  const paired = rest.map(
    (other) =>
      timesMet(first, other) +
      fewestRepeats(
        rest.filter((each) => each !== other),
        timesMet,
        mayHaveBye,
      ),
  );
  const rested =
    rest.length % 2 === 0 && mayHaveBye(first)
      ? fewestRepeats(rest, timesMet, mayHaveBye)
      : Infinity;
  return Math.min(...paired, rested);
}

test('with people leaving and coming back, a Swiss shares out byes evenly and repeats only what it must', async () => {
  const sizes = fc.record({
    count: fc.integer({ min: 2, max: 9 }),
    rounds: fc.integer({ min: 2, max: 9 }),
  });
  await fc.assert(
    fc.asyncProperty(
      sizes,
      fc.infiniteStream(fc.noBias(fc.nat())),
      async ({ count, rounds }, dice) => {
        const roll = (sides) => dice.next().value % sides;
        const simulated = await SimulatedTournament.start('swiss', count, {
          rounds,
          breakSeconds: 1,
        });
        while (simulated.record.phase !== 'finished') {
          const { round, pairings, entrants } = simulated.record;
          const [earlier, current] = [
            pairings.filter((p) => p.round < round),
            pairings.filter((p) => p.round === round),
          ];
          const field = entrants.filter(({ absence }) => !absence).map(({ id }) => id);
          const timesMet = (...sides) =>
            earlier.filter((each) => keyOf(each.sides) === keyOf(sides)).length;
          const mayHaveBye = (id) =>
            field.every((other) => timesMet(id, null) <= timesMet(other, null));
          const games = current.filter(({ sides }) => sides[1] !== null);

          expect(current.flatMap(({ sides }) => sides.filter(Boolean)).sort()).toEqual(
            field.toSorted(),
          );
          expect(current.filter(({ sides }) => sides[1] === null && !mayHaveBye(sides[0]))).toEqual(
            [],
          );
          expect(games.reduce((sum, { sides }) => sum + timesMet(...sides), 0)).toBe(
            fewestRepeats(field, timesMet, mayHaveBye),
          );

          await simulated.playBatch(() => ({ winner: [0, 1, 0, 1, null][roll(5)] }));
          const someone = simulated.entrant(roll(count) + 1);
          if (simulated.record.phase !== 'finished' && roll(2)) {
            await simulated.change((record) =>
              someone.absence
                ? enter(record, { id: someone.playerId })
                : withdraw(record, someone, 'left'),
            );
          }
          simulated.now += 1000;
          await simulated.change();
        }
      },
    ),
    { numRuns: 150 },
  );
});

test('a Swiss sets the top half against the bottom, and then equal scores against each other', async () => {
  const simulated = await SimulatedTournament.start('swiss', 8);
  expect(roundOf(simulated, 1).map(({ playerIds }) => playerIds.join())).toEqual([
    'p1,p5',
    'p2,p6',
    'p3,p7',
    'p4,p8',
  ]);
  await simulated.playBatch();
  expect(roundOf(simulated, 2).map(({ playerIds }) => playerIds.join())).toEqual([
    'p1,p3',
    'p2,p4',
    'p5,p7',
    'p6,p8',
  ]);
});

test('a late arrival has no points for missed rounds, and neither lateness nor rejoining earns the bye', async () => {
  const simulated = await SimulatedTournament.start('swiss', 6, { rounds: 3, breakSeconds: 1 });
  await simulated.playBatch();
  await simulated.change((record) => enter(record, { id: 'late', name: 'p1' }));
  const planned = roundOf(simulated, 2);
  expect(rowOf(simulated, 'p1 2')).toMatchObject({ scores: { points: 0 }, byes: 0, seed: 7 });
  expect(planned.at(-1)).toMatchObject({ status: 'bye', winnerId: 'p6' });

  await simulated.change((record) => withdraw(record, simulated.entrant(4), 'left'));
  await simulated.change((record) => enter(record, { id: 'p4' }));
  expect(roundOf(simulated, 2)).toEqual(planned);

  for (const now of [1000, 2000]) {
    simulated.now = now;
    await simulated.change();
    if (now === 1000) await simulated.playBatch();
  }
  expect(() => enter(simulated.record, { id: 'later', name: 'Later' })).toThrow(
    'last round has begun',
  );
});

test('the top cut takes the leaders, and its winner is first whatever the points', async () => {
  const simulated = await SimulatedTournament.start('swiss', 8, { topCut: 4 });
  for (let round = 1; round <= 3; round++) await simulated.playBatch();
  const leaders = simulated.view.standings.slice(0, 4).map(({ playerId }) => playerId);
  expect(simulated.pairing('cut-1-1').playerIds).toEqual([leaders[0], leaders[3]]);
  await simulated.end('cut-1-1', { winner: 1 });
  await simulated.playOut(() => ({ winner: 0 }));
  expect(simulated.view.standings.slice(0, 4).map(({ playerId }) => playerId)).toEqual(
    [3, 1, 0, 2].map((n) => leaders[n]),
  );
  expect(simulated.view.standings[0].scores.points).toBe(2);
});

test('in a round robin everyone meets once, and a tie goes to the head-to-head winner', async () => {
  const simulated = await (
    await SimulatedTournament.start('round-robin', 5)
  ).playOut(({ sides }) => {
    const winner =
      keyOf(sides) === '1,2' || keyOf(sides) === '2,4' ? Math.max(...sides) : Math.min(...sides);
    return { winner: sides.indexOf(winner) };
  });
  const met = simulated.record.pairings.map(({ sides }) => keyOf(sides));
  expect([met.length, new Set(met).size]).toEqual([15, 15]);
  expect(
    simulated.view.standings.map(({ name, byes, scores }) => [
      name,
      byes,
      ...Object.values(scores),
    ]),
  ).toEqual([
    ['P2', 1, 3, 1, 5, 2],
    ['P1', 1, 3, 0, 4, 2],
    ['P3', 1, 2, 1, 2, 0],
    ['P4', 1, 2, 0, 3, 0],
    ['P5', 1, 0, 0, 0, -4],
  ]);
});

test('Buchholz is the sum of the points of those met', async () => {
  const simulated = await SimulatedTournament.start('swiss', 4);
  await simulated.playOut(({ sides }) => ({
    winner: keyOf(sides) === '1,2' ? null : Number(sides[1] < sides[0]),
  }));
  expect(simulated.view.standings.map(({ name, scores }) => [name, scores])).toEqual([
    ['P1', { points: 1.5, buchholz: 2.5, sonnebornBerger: 1.75, games: 1 }],
    ['P2', { points: 1.5, buchholz: 1.5, sonnebornBerger: 0.75, games: 1 }],
    ['P3', { points: 1, buchholz: 1.5, sonnebornBerger: 0, games: 0 }],
    ['P4', { points: 0, buchholz: 2.5, sonnebornBerger: 0, games: -2 }],
  ]);
});

test('a withdrawal forfeits the rest of a round robin, which a reinstatement or an early end takes back', async () => {
  const simulated = await (await SimulatedTournament.start('round-robin', 6)).playBatch();
  const statuses = () =>
    simulated.view.pairings
      .filter(({ playerIds }) => playerIds.includes('p1'))
      .map(({ status }) => status);
  const leave = () => simulated.change((record) => withdraw(record, simulated.entrant(1), 'left'));
  await leave();
  expect(statuses()).toEqual(['won', 'forfeit', 'forfeit', 'forfeit', 'forfeit']);
  await simulated.playBatch();
  await simulated.change((record) => reinstate(record, simulated.entrant(1), 0));
  await simulated.playBatch();
  expect(statuses()).toEqual(['won', 'forfeit', 'playing', 'pending', 'pending']);
  await leave();
  await simulated.change(endEarly);
  expect(statuses()).toEqual(['won', 'forfeit', 'forfeit', 'forfeit']);
});

test('a correction moves the standings, and pairs again a round that has not started', async () => {
  const simulated = await (
    await SimulatedTournament.start('swiss', 4, { breakSeconds: 10 })
  ).playBatch();
  expect(roundOf(simulated, 2)[0].playerIds).toEqual(['p1', 'p2']);
  await simulated.change((record) => correctResult(record, 'main-1-1', 'p3', 0));
  expect(roundOf(simulated, 2)[0].playerIds).toEqual(['p2', 'p3']);
  await simulated.change((record) => correctResult(record, 'main-1-2', null, 0));
  expect(simulated.view.standings.map(({ name, scores }) => `${name} ${scores.points}`)).toEqual([
    'P3 1',
    'P2 0.5',
    'P4 0.5',
    'P1 0',
  ]);
});

test('a pause stops the break, and it goes on with the time that was left', async () => {
  const simulated = await (
    await SimulatedTournament.start('swiss', 4, { breakSeconds: 10 })
  ).playBatch();
  await simulated.change((record) => pause(record, 4000));
  simulated.now = 60_000;
  expect((await simulated.change()).view).toMatchObject({ nextAt: null, session: 1 });
  await simulated.change((record) => resume(record, 60_000));
  expect(simulated.view).toMatchObject({ nextAt: 66_000, session: 1 });
});

test('a reinstatement during the cut does not reopen the Swiss', async () => {
  const simulated = await (
    await SimulatedTournament.start('swiss', 6, { rounds: 2, topCut: 4 })
  ).playBatch();
  await simulated.change((record) => withdraw(record, simulated.entrant(1), 'removed'));
  await simulated.playBatch();
  await simulated.change((record) => reinstate(record, simulated.entrant(1), 0));
  expect(simulated.open.map(({ id }) => id)).toEqual(['cut-1-1', 'cut-1-2']);
});

test('those who leave win nothing later, and keep only the games that they had won', async () => {
  const simulated = await SimulatedTournament.start('round-robin', 4, { bestOf: 3 });
  await simulated.playBatch();
  for (const n of [1, 2])
    await simulated.change((record) => withdraw(record, simulated.entrant(n), 'left'));
  expect(['P1', 'P2'].map((name) => rowOf(simulated, name))).toMatchObject(
    Array(2).fill({ losses: 3, scores: { points: 0, games: -5 } }),
  );
});

test('a bye scores when its round starts, and a large Swiss that changes in a break is paired then', async () => {
  const simulated = await (
    await SimulatedTournament.start('swiss', 61, { breakSeconds: 1 })
  ).playBatch();
  const byes = () => simulated.view.standings.filter((each) => each.byes).length;
  expect([roundOf(simulated, 2).length, byes()]).toEqual([31, 1]);
  for (const id of ['a', 'b']) await simulated.change((record) => enter(record, { id, name: id }));
  expect([simulated.view.phase, roundOf(simulated, 2).length]).toEqual(['running', 0]);
  simulated.now = 1000;
  await simulated.change();
  expect([simulated.open.length, byes()]).toEqual([31, 2]);
});
