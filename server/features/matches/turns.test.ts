import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { verifyReplay } from '../../../shared/engine/replay.ts';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { games } from '../../../shared/games/registry.ts';
import { counting } from '../../../shared/testing/counting.ts';
import { valueOf } from '../../../shared/testing/results.ts';
import { blockWrites, testServer } from '../../testing/server.ts';
import { inFirstTurn, STRONG_OPENING, turnOf, WEAK_OPENING } from './testing/campaigns.ts';

const WAND = army('w wand');
const CANNON = army('k cannon');

const codeOf = async (reply) => (await reply).error?.code;

test('a turn has an offer and a deadline, and ends as soon as both have decided', async () => {
  const server = await testServer();
  const { ana, bob, matchId, match, decide } = await inFirstTurn(server);
  expect(match).toMatchObject({
    phase: 'running',
    turn: { number: 2, waitingFor: [0, 1], offer: { gold: [10, 14], wins: [1, 0] } },
  });
  expect(match.deadline - match.now).toBeCloseTo(45_000, -4);
  expect(ana.last('seat').standby).toEqual(STRONG_OPENING);

  await decide(bob, 2, CANNON);
  await decide(bob, 2, 'w wand');
  expect((await server.match(matchId)).turn.waitingFor).toEqual([0]);
  expect((await bob.must('match:watch', { matchId })).own.decision).toEqual(WAND);
  await decide(ana, 2, STRONG_OPENING);

  const reveal = await ana.tick(matchId, match.tick + 1);
  expect(reveal.view).toMatchObject({ battle: 2, round: 0, armies: [STRONG_OPENING, WAND] });
  const { turn, tick } = await turnOf(ana, matchId, 3);
  expect(turn.offer).toMatchObject({
    gold: [14, 7],
    owned: [expect.anything(), ['dagger', 'wand']],
  });
  expect(ana.snapshots.map((each) => each.tick)).toEqual(
    Array.from({ length: tick }, (_, n) => n + 1),
  );
});

test('a waiting match has no tick scheduled, and sends no snapshot', async () => {
  const server = await testServer();
  const { ana, matchId, match } = await inFirstTurn(server);
  await expect.poll(() => server.shards.manager.pendingWork).toBe(0);
  const other = await server.pair({}, [STRONG_OPENING, STRONG_OPENING]);
  await other.ana.phase(other.matchId, 'finished');
  expect(ana.snapshots.at(-1)).toMatchObject({ matchId, tick: match.tick });
});

test('a refused decision or draft changes nothing', async () => {
  const server = await testServer();
  const { ana, matchId, decide } = await inFirstTurn(server);
  await decide(ana, 2, army('a axe'));
  expect(await codeOf(decide(ana, 2, WAND))).toBe('ERR_BUDGET');
  expect(await codeOf(decide(ana, 2, army('a rock rock', 'b rock')))).toBe('ERR_NOT_FOR_SALE');
  expect(await codeOf(decide(ana, 2, null))).toBe('ERR_BAD_REQUEST');
  expect(await codeOf(decide(ana, 3, WAND))).toBe('ERR_WRONG_PHASE');
  expect(await codeOf(decide(await server.player('Eve'), 2, WAND))).toBe('ERR_FORBIDDEN');
  expect(await codeOf(ana.ask('draft:save', { matchId, loadout: WAND }))).toBe('ERR_BUDGET');
  const late = { matchId, turn: 1, loadout: army('a axe') };
  expect(await codeOf(ana.ask('draft:save', late))).toBe('ERR_WRONG_PHASE');
  expect(await codeOf(ana.ask('match:input', { matchId, seq: 1, input: 1 }))).toBe(
    'ERR_BAD_REQUEST',
  );
  expect((await ana.must('match:watch', { matchId })).own).toMatchObject({
    decision: army('a axe'),
    standby: STRONG_OPENING,
  });
});

test('only the decision that counted can be repeated, in later turns and after the end', async () => {
  const server = await testServer();
  const { ana, bob, matchId, decide } = await inFirstTurn(server);
  await decide(bob, 2, CANNON);
  await decide(bob, 2, WAND);
  await decide(ana, 2, STRONG_OPENING);
  const repeats = () =>
    Promise.all(
      [
        [2, 'w WAND'],
        [2, CANNON],
        [2, STRONG_OPENING],
        [1, WEAK_OPENING],
        [4, WAND],
      ].map(([turn, decision]) => codeOf(decide(bob, turn, decision))),
    );
  const expected = [undefined, ...Array(4).fill('ERR_WRONG_PHASE')];
  expect(await repeats()).toEqual(expected);
  await turnOf(bob, matchId, 3);
  expect(await repeats()).toEqual(expected);
  expect((await server.match(matchId)).turn.waitingFor).toEqual([0, 1]);
  await ana.must('match:leave', { matchId });
  expect(await repeats()).toEqual(expected);
});

test('a decision that cannot be stored is not acknowledged, and the turn stays open', async () => {
  const server = await testServer();
  const { ana, bob, matchId, decide } = await inFirstTurn(server);
  await decide(ana, 2, STRONG_OPENING);
  const unblock = blockWrites(server);
  expect(await codeOf(decide(bob, 2, WAND))).toBe('ERR_UNAVAILABLE');
  expect((await server.match(matchId)).turn).toMatchObject({ number: 2, waitingFor: [1] });
  unblock();
  await decide(bob, 2, CANNON);
  expect((await turnOf(ana, matchId, 3)).turn.offer.armies[1]).toEqual(CANNON);
});

test('a restart keeps the turn, its decision and its draft, and extends its deadline', async () => {
  const first = await testServer();
  const { ana, bob, matchId, match, decide } = await inFirstTurn(first);
  await decide(bob, 2, WAND);
  await ana.must('draft:save', { matchId, loadout: army('f fireball') });
  await first.stop();

  const second = await testServer({ dataFolder: first.dataFolder });
  const back = await second.connect(ana.player);
  const { match: after, own } = await back.must('match:watch', { matchId });
  expect(after).toMatchObject({ tick: match.tick, turn: { ...match.turn, waitingFor: [0] } });
  expect(after.deadline).toBeGreaterThanOrEqual(match.deadline + 5000);
  expect(own.standby).toEqual(army('f fireball'));
  await back.must('match:decide', { matchId, turn: 2, decision: own.standby });
  expect((await turnOf(back, matchId, 3)).turn.offer.armies).toEqual([own.standby, WAND]);
});

test('a series of campaigns is rated, and each replay holds its decisions and verifies', async () => {
  const server = await testServer();
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const ratedId = await server.quickMatch(ana, bob, { game: 'campaign' });
  expect(await server.match(ratedId)).toMatchObject({ rated: true, rules: { name: 'standard' } });

  const series = await inFirstTurn(server, { wins: 2 }, { bestOf: 3 });
  const { matchId, match, decide } = series;
  await decide(series.ana, 2, STRONG_OPENING);
  await decide(series.bob, 2, army('y sword'));
  const ended = await series.ana.phase(matchId, 'finished');
  expect(ended).toMatchObject({ turn: null, deadline: null, outcome: { scores: [2, 0] } });
  const replay = await server.read(`matches/${matchId}/replay`);
  expect(replay.inputs).toEqual([
    [match.tick + 1, 0, STRONG_OPENING],
    [match.tick + 1, 1, army('y sword')],
  ]);
  expect(valueOf(verifyReplay(replay, games))).toEqual(ended.outcome);
  const { own } = await series.bob.must('match:watch', { matchId: ended.series.nextId });
  expect(own).toMatchObject({ loadout: null, standby: WEAK_OPENING });
});

test('a house bot decides by itself, does not hurry a person, and a turn cannot be paused', async () => {
  const server = await testServer({ abandonMs: 1 });
  const ana = await server.player('Ana');
  const terms = { game: 'campaign', opponent: 'bot', botLevel: 'hard', tickMs: 10 };
  const { matchId } = await ana.must('match:create', terms);
  await ana.must('match:submit', { matchId, loadout: STRONG_OPENING });
  await ana.until(() => ana.matches.get(matchId)?.turn?.waitingFor.length === 1);
  const { turn, deadline, now } = ana.matches.get(matchId);
  expect(turn.waitingFor).toEqual([0]);
  expect(deadline - now).toBeGreaterThan(3500_000);
  expect(await codeOf(ana.ask('match:pause', { matchId }))).toBe('ERR_WRONG_PHASE');
  await ana.must('match:decide', { matchId, turn: 2, decision: STRONG_OPENING });
  expect((await turnOf(ana, matchId, 3)).turn.offer.armies[0]).toEqual(STRONG_OPENING);
});

test('a game can ask one seat at a time, from its first tick on', async () => {
  const catalogue = new Catalogue([counting]);
  const server = await testServer({ games: catalogue });
  const { ana, bob, matchId } = await server.pair({ game: 'counting' }, [1, 1]);
  const decide = (client, turn, decision) =>
    client.ask('match:decide', { matchId, turn, decision });
  expect((await turnOf(ana, matchId, 1)).turn.waitingFor).toEqual([0]);
  expect(await codeOf(decide(bob, 1, 2))).toBe('ERR_WRONG_PHASE');
  await decide(ana, 1, 1);
  expect((await turnOf(bob, matchId, 2)).turn).toEqual({
    number: 2,
    waitingFor: [1],
    offer: { total: 1 },
  });
  await decide(bob, 2, 2);
  await turnOf(ana, matchId, 3);
  expect(await codeOf(decide(ana, 3, 2))).toBe('ERR_TOO_FAR');
  await decide(ana, 3, 1);
  await ana.phase(matchId, 'finished');
  const replay = await server.read(`matches/${matchId}/replay`);
  expect(replay.inputs).toEqual([
    [1, 0, 1],
    [2, 1, 2],
    [3, 0, 1],
  ]);
  expect(valueOf(verifyReplay(replay, catalogue)).winner).toBe(0);
});

test('a bot whose search fails plays the default, and the failure is logged', async () => {
  const botDecision = () => {
    throw new Error('the search failed');
  };
  const failing = { ...counting, turns: { ...counting.turns, botDecision } };
  const server = await testServer({ games: new Catalogue([failing]) });
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', { game: 'counting', opponent: 'bot' });
  await ana.must('match:submit', { matchId, loadout: 1 });
  await turnOf(ana, matchId, 1);
  await ana.must('match:decide', { matchId, turn: 1, decision: 2 });
  expect((await turnOf(ana, matchId, 3)).turn.offer).toEqual({ total: 3 });
  expect(server.logged.splice(0)).toEqual([expect.stringContaining('a bot could not decide')]);
});
