import { expect, test } from 'vitest';
import { createRng } from '../../../../shared/engine/rng.ts';
import { selfPlay } from '../../../../shared/engine/self-play.ts';
import { games } from '../../../../shared/games/registry.ts';
import { testServer } from '../../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  STRONG,
  submitPending,
  WEAK,
} from '../testing/live-tournament.ts';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { gameFigures } from './game-figures.ts';
import { findHighlights } from './highlights.ts';

test('highlights name the biggest upset, the closest and longest games, a comeback and a streak', async () => {
  const cup = await SimulatedTournament.start('single', 8, { bestOf: 3 });
  for (const how of ['loss', 'win', 'win']) await cup.play(8, how);
  await cup.playOut(({ sides }) => ({ winner: Number(sides[1] < sides[0]) }));
  const lastGame = (id) => cup.pairing(id).matchIds.at(-1);
  const special = { [lastGame('main-1-2')]: { margin: 4 }, [lastGame('main-2-2')]: { ticks: 9 } };
  const figuresOf = async (id) => ({
    margin: 40,
    deficit: 0,
    ticks: 5,
    seconds: async () => 12,
    ...special[id],
  });
  const highlight = (kind, pairingId, figure) => ({
    kind,
    pairingId,
    matchId: lastGame(pairingId),
    figure,
  });
  expect(await findHighlights(cup.record, figuresOf)).toEqual([
    highlight('upset', 'main-1-1', 7),
    highlight('closest', 'main-1-2', 4),
    highlight('comeback', 'main-1-1', 1),
    highlight('streak', 'main-3-1', 3),
    highlight('longest', 'main-2-2', 12),
  ]);

  await cup.withdraw(8, 'removed');
  const kinds = (await findHighlights(cup.record, figuresOf)).map(({ kind }) => kind);
  expect(kinds).toEqual(['closest', 'streak', 'longest']);
});

test('outside a knockout, an upset goes by the final standings and not by seed', async () => {
  const league = await SimulatedTournament.start('round-robin', 4);
  // The later seeds win, except that the first beats the last.
  await league.playOut(({ sides }) => ({
    winner: sides.indexOf(String(sides.toSorted()) === '1,4' ? 1 : Math.max(...sides)),
  }));
  const [upset] = await findHighlights(league.record, async () => ({
    margin: null,
    deficit: 0,
    seconds: async () => 1,
  }));
  expect(league.ranking).toEqual(['P4', 'P3', 'P2', 'P1']);
  expect([upset.kind, league.pairing(upset.pairingId).winnerId, upset.figure]).toEqual([
    'upset',
    'p1',
    3,
  ]);
});

test.each(games.current.map((game) => [game.id, game]))(
  'a game of %s has a margin and a length',
  async (_, game) => {
    const rules = game.presets[game.competitivePreset];
    const seed = '1'.repeat(32);
    const rng = createRng(seed);
    const script = {
      rules,
      seed,
      loadouts: [0, 1].map(() => game.bot.loadout(rules, rng, 'easy')),
    };
    const { simulation, inputs } = selfPlay(game, script, ['easy', 'easy'], rng);
    const match = { outcome: simulation.outcome(), tick: simulation.tick, tickMs: 1000 };
    const figures = await gameFigures(game, match, async () =>
      JSON.stringify({
        ...script,
        inputs,
        rules: { values: rules },
        ticks: match.tick,
        outcome: match.outcome,
      }),
    );
    expect(figures.margin).toBeGreaterThanOrEqual(0);
    expect(figures.margin).toBeLessThanOrEqual(100);
    const turns = game.turns ? new Set(inputs.map(([tick]) => tick)).size : 0;
    expect(await figures.seconds()).toBe(simulation.tick - turns);
  },
);

test('highlights come after the end, and go with a correction', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob']);
  const highlights = () => server.read(`tournaments/${live.tournamentId}/highlights`);
  live.players.forEach((player, n) => alwaysSubmit(player, [WEAK, STRONG][n]));
  expect(await highlights()).toEqual([]);
  await live.asOrganiser('start');
  const [{ id: pairingId, matchIds }] = (await live.finished()).pairings;
  expect(await highlights()).toEqual([
    { kind: 'upset', pairingId, matchId: matchIds[0], figure: 1 },
  ]);
  await live.asOrganiser('correct', { pairingId, winnerId: live.players[0].player.id });
  expect(await highlights()).toEqual([]);
});

test("a head-to-head record counts public games and tonight's, but no other private one", async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { format: 'double', private: true });
  const [ana, bob] = live.players;
  for (const [isPrivate, ...loadouts] of [
    [false, WEAK, STRONG],
    [false, WEAK, WEAK],
    [true, WEAK, STRONG],
  ]) {
    const { matchId, invite } = await bob.must('match:create', {
      game: 'armies',
      tickMs: 10,
      private: isPrivate,
    });
    await ana.must('match:join', { matchId, invite });
    await Promise.all(live.players.map((player, n) => submitPending(player, loadouts[n])));
    await ana.phase(matchId, 'finished');
  }
  live.players.forEach((player, n) => alwaysSubmit(player, [STRONG, WEAK][n]));
  await live.asOrganiser('start');
  await live.finished();
  expect(
    await server.read(`tournaments/${live.tournamentId}/pairings/final-1-1/head-to-head`),
  ).toEqual({ wins: [1, 1], draws: 1 });
});
