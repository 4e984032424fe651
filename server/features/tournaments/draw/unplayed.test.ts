import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SimulatedTournament, FORMATS } from '../testing/simulated-tournament.ts';
import { endEarly } from './advance.ts';

const [A, B, C, D, E, F, G, H] = [1, 2, 3, 4, 5, 6, 7, 8];

const byeOf = (simulated, round) =>
  simulated.view.pairings.find((each) => each.round === round && each.status === 'bye').winnerId;

describe('the bye of a Swiss', () => {
  test('goes to A on half a point, and not to B on one', async () => {
    const simulated = await SimulatedTournament.start('swiss', 5);
    for (const winner of [C, B]) await simulated.play(winner);
    expect([simulated.matchOf(C).sides, simulated.matchOf(A).sides]).toEqual([
      [B, C],
      [E, A],
    ]);
    await (await simulated.play(C)).play(A, 'draw');
    expect([1, 2, 3].map((round) => byeOf(simulated, round))).toEqual(['p5', 'p4', 'p1']);
  });

  test('passes over someone who has won by forfeit', async () => {
    const simulated = await SimulatedTournament.start('swiss', 5, { breakSeconds: 1 });
    await (await simulated.play(A)).play(B, 'no-show');
    for (const n of [B, C]) await simulated.withdraw(n);
    expect(byeOf(simulated, 2)).toBe('p1');
  });

  test('always goes to the lowest score that can take it without a repeated pairing', () => {
    const endings = fc.constantFrom('win', 'loss', 'draw', 'no-show', 'double no-show');
    const canPair = ([first, ...rest], haveMet) =>
      first === undefined ||
      rest.some(
        (other) =>
          !haveMet(first, other) &&
          canPair(
            rest.filter((n) => n !== other),
            haveMet,
          ),
      );
    return fc.assert(
      fc.asyncProperty(
        fc.constantFrom(5, 7, 9),
        fc.infiniteStream(endings),
        async (count, hows) => {
          const simulated = await SimulatedTournament.start('swiss', count, {
            rounds: 4,
            breakSeconds: 1,
          });
          const field = simulated.record.entrants.map(({ id }) => id);
          for (let round = 2; round <= 4; round++) {
            for (const { sides } of simulated.open)
              await simulated.play(sides[0], hows.next().value);
            const past = simulated.view.pairings.filter((each) => each.round < round);
            const haveMet = (...both) =>
              past.some(({ playerIds }) => both.every((n) => playerIds.includes(`p${n}`)));
            const freePoints = (n) =>
              past.filter(({ winnerId, cause }) => winnerId === `p${n}` && cause !== 'play').length;
            const able = field
              .filter((n) => freePoints(n) === Math.min(...field.map(freePoints)))
              .filter((n) =>
                canPair(
                  field.filter((other) => other !== n),
                  haveMet,
                ),
              );
            fc.pre(able.length > 0);
            const chosen = Number(byeOf(simulated, round).slice(1));
            const pointsOf = (n) => simulated.row(n).scores.points;
            expect(able).toContain(chosen);
            expect(pointsOf(chosen)).toBe(Math.min(...able.map(pointsOf)));
            await simulated.endBreak();
          }
        },
      ),
      { numRuns: 60 },
    );
  });
});

describe('unplayed rounds', () => {
  test.each([
    ['in the break', 1],
    ['once round 2 has started', 0],
  ])('leave A and B level on Buchholz when E leaves %s', async (_, breakSeconds) => {
    const simulated = await (
      await SimulatedTournament.start('swiss', 8, { rounds: 2, breakSeconds })
    ).playBatch();
    await simulated.withdraw(E);
    if (breakSeconds) await simulated.endBreak();
    await simulated.play(F, 'draw');
    await simulated.playOut();
    const scores = { points: 2, buchholz: 1.5, sonnebornBerger: 1.5, games: 2 };
    expect(simulated.view.standings.slice(0, 2)).toMatchObject([
      { name: 'P1', scores },
      { name: 'P2', scores },
    ]);
  });

  test("an opponent's bye counts as a draw, as a draw that was played does", async () => {
    const simulated = await (
      await SimulatedTournament.start('swiss', 8, { rounds: 2, breakSeconds: 1 })
    ).playBatch();
    await (await simulated.withdraw(E)).endBreak();
    await (await simulated.play(F, 'draw')).playOut();
    expect([simulated.row(G).draws, simulated.row(H).byes]).toEqual([1, 1]);
    expect([C, D].map((n) => simulated.row(n).scores.buchholz)).toEqual([2.5, 2.5]);
  });

  test("one's own bye counts like a match, whichever round it falls in", async () => {
    const simulated = await SimulatedTournament.start('swiss', 3, { rounds: 3 });
    for (const winner of [A, C, B]) await simulated.play(winner);
    expect([simulated.column('buchholz'), simulated.column('sonnebornBerger')]).toEqual([
      [4.5, 4.5, 4.5],
      [3, 3, 3],
    ]);
  });

  test('a bye in the first round does not rank above a win', async () => {
    const simulated = await (await SimulatedTournament.start('swiss', 3, { rounds: 1 })).play(B);
    expect(simulated.ranking).toEqual(['P2', 'P3', 'P1']);
  });

  test('a round robin ends with the same table whether a match is forfeited or lost', async () => {
    const tableAfter = async (how) => {
      const simulated = await (await SimulatedTournament.start('round-robin', 5)).play(B, how);
      return (await simulated.playOut()).view.standings;
    };
    expect(await tableAfter('no-show')).toEqual(await tableAfter('loss'));
  });
});

describe('a round that was not played', () => {
  test.each(FORMATS)('makes no champion of %s %j that is ended at once', async (format, terms) => {
    const simulated = await (await SimulatedTournament.start(format, 5, terms)).change(endEarly);
    expect(simulated.view.championId).toBeNull();
    expect(simulated.ranking).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
    const figures = simulated.view.standings.flatMap(({ scores }) => Object.values(scores));
    expect(new Set(figures)).toEqual(new Set([0]));
  });

  test('takes back its bye when a Swiss is ended early', async () => {
    const simulated = await (await SimulatedTournament.start('swiss', 5)).playBatch();
    await simulated.change(endEarly);
    expect(simulated.column('points')).toEqual([1, 1, 1, 0, 0]);
  });

  test('gives no lead to those who were yet to meet someone who left a round robin', async () => {
    const simulated = await SimulatedTournament.start('round-robin', 5);
    expect(simulated.matchOf(A)).toBeUndefined();
    await simulated.withdraw(A);
    expect(simulated.column('points')).toEqual([0, 0, 0, 0, 0]);
    await simulated.playOut();
    expect([simulated.ranking, simulated.column('points')]).toEqual([
      ['P2', 'P3', 'P4', 'P5', 'P1'],
      [4, 3, 2, 1, 0],
    ]);
  });

  test('gives no lead in a knockout to someone whose next opponent left', async () => {
    const simulated = await (
      await SimulatedTournament.start('single', 8, { breakSeconds: 1 })
    ).playBatch();
    await (await simulated.withdraw(C)).change(endEarly);
    expect(simulated.view.standings.slice(0, 2)).toMatchObject([
      { name: 'P1', wins: 1 },
      { name: 'P2', wins: 1 },
    ]);
  });
});
