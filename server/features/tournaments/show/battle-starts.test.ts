import { expect, test } from 'vitest';
import { games } from '../../../../shared/games/registry.ts';
import { createRng } from '../../../../shared/engine/rng.ts';
import { refused } from '../../../../shared/testing/results.ts';
import { testServer } from '../../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../testing/live-tournament.ts';

const NAMES = [...'ABCD'];
const starts = ({ pairings }) =>
  pairings.flatMap(({ live }) =>
    live ? (live.start ?? (live.waitingFor.length > 0 ? 'building' : 'battle')) : [],
  );
const untilStarts = ({ organiser }, ...wanted) =>
  organiser.until(
    () =>
      String(starts(organiser.last('tournament'))) === String(wanted) &&
      organiser.last('tournament'),
  );
const submitAll = (players) =>
  Promise.all(players.map((player, n) => submitPending(player, n < 2 ? STRONG : WEAK)));

/** Every state of its matches that the server announces, in order. */
function follow(server) {
  const history = [];
  server.services.matchIndex.on('change', (match) => history.push(match));
  return history;
}

test("with `together`, a round's battles wait for the last player, and share one countdown", async () => {
  const server = await testServer();
  const history = follow(server);
  const live = await openTournament(server, NAMES, { format: 'swiss', rounds: 1, together: true });
  const [a, b, c, d] = live.players;
  await live.asOrganiser('start');
  const [matchId] = await submitAll([a, c, b]);
  await untilStarts(live, 'waiting', 'building');
  expect(await server.match(matchId)).toMatchObject({
    phase: 'preparing',
    start: 'waiting',
    deadline: null,
    setup: null,
  });
  await a.must('match:submit', { matchId, loadout: 'Second sword' });
  await submitPending(d, WEAK);
  await live.finished();

  const countdowns = history.filter(({ startGate }) => startGate === 'countdown');
  expect(countdowns).toHaveLength(2);
  expect(countdowns[0].deadline).toBe(countdowns[1].deadline);
  expect(history.findIndex(({ phase }) => phase === 'running')).toBeGreaterThan(
    history.indexOf(countdowns[1]),
  );
  expect(JSON.stringify((await server.match(matchId)).setup)).toContain('Second');
});

test('the deadline frees a round that waits for a fallback loadout or a no-show', async () => {
  const server = await testServer();
  const live = await openTournament(server, NAMES, {
    format: 'swiss',
    rounds: 1,
    together: true,
    prepareSeconds: 1,
  });
  const {
    tournamentId,
    players: [a, b, c],
  } = live;
  for (const [player, loadout] of [
    [a, STRONG],
    [b, STRONG],
    [c, WEAK],
  ])
    await player.must('draft:save', { tournamentId, loadout });
  await live.asOrganiser('start');
  expect((await live.finished()).pairings.map(({ cause }) => cause)).toEqual(['play', 'no-show']);
});

test('semi-finals run one at a time, the featured one first, and take turns in a series', async () => {
  const server = await testServer();
  const history = follow(server);
  const live = await openTournament(server, NAMES, { together: true, bestOf: 3 });
  const { pairings } = (await live.asOrganiser('start')).tournament;
  const { tournament } = await live.asOrganiser('feature', { matchId: pairings[1].live.matchId });
  expect(tournament.featuredMatchId).toBe(pairings[1].live.matchId);
  live.players.forEach((player, n) => alwaysSubmit(player, n < 2 ? STRONG : WEAK));
  const { organiser } = live;
  const final = await organiser.until(
    () => organiser.last('tournament').session === 2 && organiser.last('tournament'),
  );
  expect(final.featuredMatchId).toBeNull();

  const [first, second] = final.pairings.map(({ matchIds }) => matchIds);
  const order = [second[0], first[0], second[1], first[1]];
  const battles = history
    .filter(({ phase }) => phase !== 'preparing')
    .map(({ id, phase }) => [id, phase]);
  expect(battles.slice(0, 8)).toEqual(
    order.flatMap((id) => [
      [id, 'running'],
      [id, 'finished'],
    ]),
  );
});

test.each(games.current.map((game) => [game.id, game]))(
  'the semi-finals of %s start after a countdown, at once only with live input',
  async (id, game) => {
    const live = await openTournament(await testServer(), NAMES, {
      game: id,
      together: true,
      tickMs: 5000,
    });
    const { rules } = (await live.asOrganiser('start')).tournament;
    const loadout = game.bot.loadout(rules.values, createRng('1'.repeat(32)), 'easy');
    await Promise.all(live.players.map((player) => submitPending(player, loadout)));
    const counting = await untilStarts(
      live,
      'countdown',
      game.parseInput ? 'countdown' : 'waiting',
    );
    expect(counting.pairings[0].live.deadline - counting.now).toBeLessThanOrEqual(5000);
  },
);

test.each([
  ['single', 8, 4],
  ['single', 5, 1],
  ['double', 8, 4],
  ['double', 4, 1],
])('in %s elimination of %i, the first countdown is for %i', async (format, count, wanted) => {
  const live = await openTournament(await testServer(), [], {
    format,
    together: true,
    tickMs: 5000,
  });
  await live.asOrganiser('addBots', { count, botLevel: 'easy' });
  const { tournament } = await live.asOrganiser('start');
  expect(starts(tournament).filter((start) => start === 'countdown')).toHaveLength(wanted);
});

test('a battle with live input has no second countdown', async () => {
  const live = await openTournament(await testServer(), ['A', 'B'], {
    game: 'bricks',
    together: true,
    tickMs: 20,
  });
  const { rules } = (await live.asOrganiser('start')).tournament;
  const loadout = games
    .find('bricks')
    .value.bot.loadout(rules.values, createRng('1'.repeat(32)), 'easy');
  const [a] = live.players;
  await Promise.all(live.players.map((player) => submitPending(player, loadout)));
  const [, started] = await a.until(() =>
    a.events.find(([name, match]) => name === 'match' && match.phase === 'running'),
  );
  expect(started.resumeAt).toBeNull();
});

test('a hold stops a countdown, outlasts a restart, and ends with a new countdown', async () => {
  const first = await testServer();
  const live = await openTournament(first, ['A', 'B'], { together: true, tickMs: 100 });
  const { tournamentId } = live;
  await live.asOrganiser('start');
  const [matchId] = await submitAll(live.players);
  await untilStarts(live, 'countdown');
  const { tournament } = await live.asOrganiser('hold', { held: true });
  expect([tournament.held, ...starts(tournament)]).toEqual([true, 'waiting']);
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  expect(await server.match(matchId)).toMatchObject({ start: 'waiting', deadline: null });
  const organiser = await server.connect(live.organiser.player);
  const released = await organiser.must('tournament:hold', { tournamentId, held: false });
  expect(starts(released.tournament)).toEqual(['countdown']);
  const paused = await organiser.must('tournament:pause', { tournamentId });
  expect(paused.tournament.pairings[0].live).toMatchObject({ start: 'waiting', deadline: null });
  const resumed = await organiser.must('tournament:resume', { tournamentId });
  expect(starts(resumed.tournament)).toEqual(['countdown']);
});

test('without `together` a battle starts when both are ready, unless the start is held', async () => {
  const live = await openTournament(await testServer(), NAMES, { format: 'swiss', tickMs: 5000 });
  const [a, b, c, d] = live.players;
  await live.asOrganiser('start');
  await live.asOrganiser('hold', { held: true });
  await submitAll([a, c]);
  await untilStarts(live, 'waiting', 'building');
  expect(starts((await live.asOrganiser('hold', { held: false })).tournament)).toEqual([
    'countdown',
    'building',
  ]);
  const [matchId] = await submitAll([b, d]);
  await b.phase(matchId, 'running');
  expect(b.events.some(([name, match]) => name === 'match' && match.start)).toBe(false);
});

test('only an undecided match of the tournament can be featured', async () => {
  const server = await testServer();
  const live = await openTournament(server, NAMES, { tickMs: 5000 });
  const feature = (matchId) =>
    live.organiser.ask('tournament:feature', { tournamentId: live.tournamentId, matchId });
  await live.asOrganiser('start');
  const { id: matchId } = await pendingMatch(live.players[0]);
  expect(await feature((await server.pair()).matchId)).toEqual(
    refused('ERR_NOT_FOUND', 'no match'),
  );
  await feature(matchId);
  expect((await feature(null)).tournament.featuredMatchId).toBeNull();
  await live.players[0].must('match:leave', { matchId });
  expect(await feature(matchId)).toEqual(refused('ERR_WRONG_PHASE', 'over'));
});
