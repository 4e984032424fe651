import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SimulatedTournament, FORMATS } from '../testing/simulated-tournament.ts';
import { endEarly } from './advance.ts';
import { correctResult } from './correct-result.ts';
import { enter } from './entrants.ts';
import { cutTotals, leagueTotals } from './totals.ts';

const [A, B, C, D] = [1, 2, 3, 4];

describe('quitting never beats playing on', () => {
  /** B beats C and C beats A, each 2:0. B loses the first game to A, and then does `last`. */
  async function threeInACircle(last) {
    const simulated = await SimulatedTournament.start('round-robin', 3, { bestOf: 3 });
    for (const winner of [B, B, C, C, A]) await simulated.play(winner);
    return last(simulated);
  }

  test.each([
    ['loses the second', (simulated) => simulated.play(A)],
    ['leaves the match', (simulated) => simulated.play(B, 'no-show')],
    ['withdraws', (simulated) => simulated.withdraw(B)],
  ])('A is first when B %s', async (_, last) => {
    const simulated = await threeInACircle(last);
    expect([simulated.ranking, simulated.column('games')]).toEqual([
      ['P1', 'P2', 'P3'],
      [0, 0, 0],
    ]);
  });

  test.each(FORMATS)('in %s %j, whoever leaves at 1:0 loses 1:3', async (format, terms) => {
    const simulated = await SimulatedTournament.start(format, 4, {
      ...terms,
      bestOf: 5,
      breakSeconds: 9,
    });
    const { id, sides } = simulated.matchOf(A);
    await (await simulated.play(A)).withdraw(A);
    expect(simulated.pairing(id)).toMatchObject({ wins: [1, 3], forfeitedBy: ['p1'] });
    expect([A, sides[1]].map((n) => simulated.row(n).scores.games)).toEqual([-2, 2]);
  });

  test('a forfeit in the top cut shows its whole score too', async () => {
    const simulated = await SimulatedTournament.start('swiss', 2, { topCut: 2, bestOf: 3 });
    for (const winner of [A, A, A]) await simulated.play(winner);
    await simulated.play(A, 'no-show');
    expect(simulated.pairing('cut-1-1')).toMatchObject({ wins: [1, 2], winnerId: 'p2' });
  });

  test('a Swiss round that is skipped by withdrawing costs the games of a loss', async () => {
    const simulated = await SimulatedTournament.start('swiss', 4, {
      rounds: 3,
      bestOf: 3,
      breakSeconds: 1,
    });
    await (await (await simulated.playBatch()).endBreak()).playBatch();
    await (await simulated.withdraw(A)).endBreak();
    await simulated.change((record) => enter(record, { id: 'p1' }));
    expect(simulated.row(A)).toMatchObject({ wins: 1, losses: 0, scores: { points: 1, games: 0 } });
  });

  const scenario = fc.record({
    count: fc.integer({ min: 2, max: 8 }),
    bestOf: fc.constantFrom(1, 3, 5),
    breakSeconds: fc.constantFrom(0, 1),
    /** How the games before the choice end, for whoever has the first seat. */
    history: fc.array(fc.constantFrom('win', 'loss', 'win', 'loss', 'draw'), { maxLength: 25 }),
    pick: fc.nat(),
    /** How the player's games would have ended, had they played on. */
    future: fc.array(fc.constantFrom('win', 'loss', 'draw'), { maxLength: 4 }),
  });

  const figuresOf = ({ record }, n) => {
    const [league, cut] = [leagueTotals(record)[n - 1], cutTotals(record)[n - 1]];
    return [league.points, league.games, league.wins + cut.wins, league.games + cut.games];
  };

  async function nextGame(simulated) {
    while (simulated.open.length === 0 && simulated.record.phase !== 'finished')
      await simulated.endBreak();
    return simulated.open[0];
  }

  /** Two copies of a tournament that has not ended, and one player who has a match to play in it. */
  async function twoCopies(format, terms, { count, bestOf, breakSeconds, history, pick }) {
    const quit = await SimulatedTournament.start(format, count, { ...terms, bestOf, breakSeconds });
    for (const how of history) {
      const pairing = await nextGame(quit);
      if (pairing) await quit.play(pairing.sides[0], how);
    }
    const due = quit.record.pairings.filter(({ session, result }) => session > 0 && !result);
    const ahead = quit.record.pairings.filter(({ result }) => !result);
    const players = (due.length > 0 ? due : ahead).flatMap(({ sides }) => sides);
    const player = players[pick % players.length];
    fc.pre(typeof player === 'number');
    return { quit, stay: quit.copy(), player };
  }

  async function untilOwnGame(simulated, player) {
    while (!simulated.matchOf(player)) {
      if (simulated.open.length > 0) await simulated.playBatch();
      else await simulated.endBreak();
    }
    return simulated.matchOf(player).id;
  }

  function expectNoGain(quit, stay, player) {
    // Someone who leaves a Swiss is not drawn into its cut, and ranks below all who are.
    const hasLeftCut = stay.record.cut.includes(player) && !quit.record.cut.includes(player);
    const played = figuresOf(stay, player).slice(0, hasLeftCut ? 2 : 4);
    for (const [index, figure] of played.entries())
      expect(figuresOf(quit, player)[index]).toBeLessThanOrEqual(figure);
  }

  test.each(FORMATS)('%s %j: forfeiting a match gains nothing over losing it', (format, terms) =>
    fc.assert(
      fc.asyncProperty(scenario, async (given) => {
        const { quit, stay, player } = await twoCopies(format, terms, given);
        for (const simulated of [quit, stay]) simulated.record.terms.breakSeconds = 1;
        const id = await untilOwnGame(stay, player);
        for (let game = 0; stay.pairing(id).status === 'playing'; game++) {
          await untilOwnGame(stay, player);
          await stay.play(player, given.future[game] ?? 'loss');
        }
        fc.pre(![null, `p${player}`].includes(stay.pairing(id).winnerId));
        await untilOwnGame(quit, player);
        await quit.play(player, given.pick % 3 === 0 ? 'double no-show' : 'no-show');
        expectNoGain(quit, stay, player);
      }),
      { numRuns: 60 },
    ),
  );

  test.each(FORMATS)('%s %j: withdrawing gains nothing over losing every game', (format, terms) =>
    fc.assert(
      fc.asyncProperty(scenario, async (given) => {
        const { quit, stay, player } = await twoCopies(format, terms, given);
        await quit.withdraw(player);
        const losing = ({ sides }) => ({ winner: Number(sides[0] === player) });
        for (const simulated of [quit, stay])
          while (await nextGame(simulated)) await simulated.playBatch(losing);
        expectNoGain(quit, stay, player);
      }),
      { numRuns: 60 },
    ),
  );
});

describe('a double no-show', () => {
  test.each(FORMATS)('in %s %j is a loss for both in every column', async (format, terms) => {
    const simulated = await SimulatedTournament.start(format, 4, { ...terms, bestOf: 3 });
    const { id, sides } = simulated.matchOf(A);
    await simulated.play(A, 'double no-show');
    const lost = { wins: 0, draws: 0, losses: 1, scores: { games: -2 } };
    expect(sides.map((n) => simulated.row(n))).toMatchObject([lost, lost]);
    expect(simulated.pairing(id)).toMatchObject({
      wins: [0, 0],
      forfeitedBy: sides.map((n) => `p${n}`),
      winnerId: ['single', 'double'].includes(format) ? 'p1' : null,
    });
  });

  test('in the top cut is one too, though the higher seed takes the title', async () => {
    const simulated = await (await SimulatedTournament.start('swiss', 2, { topCut: 2 })).play(B);
    await simulated.play(A, 'double no-show');
    const cut = { wins: 0, losses: 1 };
    expect(simulated.view).toMatchObject({ championId: 'p2', standings: [{ cut }, { cut }] });
  });

  test('ranks the seed who advanced below the unbeaten at an early end', async () => {
    const simulated = await (await SimulatedTournament.start('single', 5)).play(D);
    await (await simulated.play(B, 'double no-show')).change(endEarly);
    expect([simulated.view.championId, simulated.ranking]).toEqual([
      'p4',
      ['P4', 'P1', 'P2', 'P3', 'P5'],
    ]);
    simulated.record.scoringVersion = 1;
    expect(simulated.view.championId).toBe('p2');
  });

  test.each(['single', 'swiss'])('and a bye make no champion of a %s', async (format) => {
    const simulated = await SimulatedTournament.start(format, 3);
    await simulated.playBatch();
    await simulated.playBatch(() => ({ forfeitedBy: 'both' }));
    expect(simulated.view).toMatchObject({ phase: 'finished', championId: null });
    expect(simulated.view.standings[0]).toMatchObject({ wins: 0, losses: 1, byes: 1 });
  });

  test('leaves the title to a seed who advanced and then won the final', async () => {
    const simulated = await (
      await SimulatedTournament.start('single', 4)
    ).play(A, 'double no-show');
    await (await simulated.play(B)).play(A);
    expect(simulated.view.championId).toBe('p1');
  });

  test('can be corrected to a win for the seed who advanced', async () => {
    const simulated = await (
      await SimulatedTournament.start('single', 2)
    ).play(A, 'double no-show');
    expect(simulated.view.championId).toBeNull();
    await simulated.change((record) => correctResult(record, 'main-1-1', 'p1', 0));
    expect(simulated.view).toMatchObject({
      championId: 'p1',
      log: [{ text: 'Final, P1 vs P2: a loss for both is now a win for P1.' }],
    });
  });
});
