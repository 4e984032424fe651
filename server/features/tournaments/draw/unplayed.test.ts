import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SimulatedTournament, SHAPES } from '../testing/simulated-tournament.ts';
import { endEarly } from './advance.ts';

const [A, B, C, D, E, F, G, H] = [1, 2, 3, 4, 5, 6, 7, 8];

const byeOf = (paper, round) =>
  paper.view.pairings.find((each) => each.round === round && each.status === 'bye').winnerId;

describe('the bye of a Swiss', () => {
  test('goes to A on half a point, and not to B on one', async () => {
    const paper = await SimulatedTournament.start('swiss', 5);
    for (const winner of [C, B]) await paper.play(winner);
    expect([paper.matchOf(C).sides, paper.matchOf(A).sides]).toEqual([
      [B, C],
      [E, A],
    ]);
    await (await paper.play(C)).play(A, 'draw');
    expect([1, 2, 3].map((round) => byeOf(paper, round))).toEqual(['p5', 'p4', 'p1']);
  });

  test('passes over someone who has won by forfeit', async () => {
    const paper = await SimulatedTournament.start('swiss', 5, { breakSeconds: 1 });
    await (await paper.play(A)).play(B, 'no-show');
    for (const n of [B, C]) await paper.withdraw(n);
    expect(byeOf(paper, 2)).toBe('p1');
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
          const paper = await SimulatedTournament.start('swiss', count, {
            rounds: 4,
            breakSeconds: 1,
          });
          const field = paper.record.entrants.map(({ id }) => id);
          for (let round = 2; round <= 4; round++) {
            for (const { sides } of paper.open) await paper.play(sides[0], hows.next().value);
            const past = paper.view.pairings.filter((each) => each.round < round);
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
            const chosen = Number(byeOf(paper, round).slice(1));
            const pointsOf = (n) => paper.row(n).scores.points;
            expect(able).toContain(chosen);
            expect(pointsOf(chosen)).toBe(Math.min(...able.map(pointsOf)));
            await paper.endBreak();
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
    ['once round 2 is called', 0],
  ])('leave A and B level on Buchholz when E leaves %s', async (_, breakSeconds) => {
    const paper = await (
      await SimulatedTournament.start('swiss', 8, { rounds: 2, breakSeconds })
    ).playSession();
    await paper.withdraw(E);
    if (breakSeconds) await paper.endBreak();
    await paper.play(F, 'draw');
    await paper.playOut();
    const scores = { points: 2, buchholz: 1.5, sonnebornBerger: 1.5, games: 2 };
    expect(paper.view.standings.slice(0, 2)).toMatchObject([
      { name: 'P1', scores },
      { name: 'P2', scores },
    ]);
  });

  test("an opponent's bye counts as a draw, as a draw that was played does", async () => {
    const paper = await (
      await SimulatedTournament.start('swiss', 8, { rounds: 2, breakSeconds: 1 })
    ).playSession();
    await (await paper.withdraw(E)).endBreak();
    await (await paper.play(F, 'draw')).playOut();
    expect([paper.row(G).draws, paper.row(H).byes]).toEqual([1, 1]);
    expect([C, D].map((n) => paper.row(n).scores.buchholz)).toEqual([2.5, 2.5]);
  });

  test("one's own bye counts like a match, whichever round it falls in", async () => {
    const paper = await SimulatedTournament.start('swiss', 3, { rounds: 3 });
    for (const winner of [A, C, B]) await paper.play(winner);
    expect([paper.column('buchholz'), paper.column('sonnebornBerger')]).toEqual([
      [4.5, 4.5, 4.5],
      [3, 3, 3],
    ]);
  });

  test('a bye in the first round does not rank above a win', async () => {
    const paper = await (await SimulatedTournament.start('swiss', 3, { rounds: 1 })).play(B);
    expect(paper.ranking).toEqual(['P2', 'P3', 'P1']);
  });

  test('a round robin ends with the same table whether a match is forfeited or lost', async () => {
    const tableAfter = async (how) => {
      const paper = await (await SimulatedTournament.start('round-robin', 5)).play(B, how);
      return (await paper.playOut()).view.standings;
    };
    expect(await tableAfter('no-show')).toEqual(await tableAfter('loss'));
  });
});

describe('a round that was not played', () => {
  test.each(SHAPES)('makes no champion of %s %j that is ended at once', async (format, terms) => {
    const paper = await (await SimulatedTournament.start(format, 5, terms)).change(endEarly);
    expect(paper.view.championId).toBeNull();
    expect(paper.ranking).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
    const figures = paper.view.standings.flatMap(({ scores }) => Object.values(scores));
    expect(new Set(figures)).toEqual(new Set([0]));
  });

  test('takes back its bye when a Swiss is ended early', async () => {
    const paper = await (await SimulatedTournament.start('swiss', 5)).playSession();
    await paper.change(endEarly);
    expect(paper.column('points')).toEqual([1, 1, 1, 0, 0]);
  });

  test('gives no lead to those who were yet to meet someone who left a round robin', async () => {
    const paper = await SimulatedTournament.start('round-robin', 5);
    expect(paper.matchOf(A)).toBeUndefined();
    await paper.withdraw(A);
    expect(paper.column('points')).toEqual([0, 0, 0, 0, 0]);
    await paper.playOut();
    expect([paper.ranking, paper.column('points')]).toEqual([
      ['P2', 'P3', 'P4', 'P5', 'P1'],
      [4, 3, 2, 1, 0],
    ]);
  });

  test('gives no lead in a knockout to someone whose next opponent left', async () => {
    const paper = await (
      await SimulatedTournament.start('single', 8, { breakSeconds: 1 })
    ).playSession();
    await (await paper.withdraw(C)).change(endEarly);
    expect(paper.view.standings.slice(0, 2)).toMatchObject([
      { name: 'P1', wins: 1 },
      { name: 'P2', wins: 1 },
    ]);
  });
});
