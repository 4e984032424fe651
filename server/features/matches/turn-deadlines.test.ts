import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { testServer } from '../../testing/server.ts';
import { openTournament, submitPending } from '../tournaments/testing/live-tournament.ts';
import {
  FULL_MARKET,
  inFirstTurn,
  STRONG_OPENING,
  turnOf,
  WEAK_OPENING,
} from './testing/campaigns.ts';

/** Lets the open turn's time run out now, through the command that a tournament's added time uses. */
const expire = (server, matchId) =>
  server.services.matches.apply(matchId, { type: 'extend', byMs: -3600_000 });

/** Ana decides in turn 4, after Bob has missed turns 2 and 3. */
async function withBobAway(server) {
  const pair = await inFirstTurn(server, { wins: 9 });
  const { ana, matchId, decide } = pair;
  for (const turn of [2, 3]) {
    await decide(ana, turn, STRONG_OPENING);
    expect((await server.match(matchId)).turn).toMatchObject({ number: turn, waitingFor: [1] });
    await expire(server, matchId);
    await turnOf(ana, matchId, turn + 1);
  }
  return pair;
}

test('at the deadline a player fields their latest legal draft, or else their last army', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await inFirstTurn(server);
  await bob.must('draft:save', { matchId, loadout: 'k cannon' });
  await bob.must('draft:save', { matchId, turn: 2, loadout: 'w wand' });
  await bob.ask('draft:save', { matchId, loadout: 'w wand wand' });
  await expire(server, matchId);
  expect((await turnOf(ana, matchId, 3)).turn.offer.armies).toEqual([
    STRONG_OPENING,
    army('w wand'),
  ]);

  // A turn's draft is not the draft of the next campaign's opening.
  const { matchId: nextId } = await bob.must('match:create', {
    game: 'campaign',
    rules: FULL_MARKET,
  });
  expect((await bob.must('match:watch', { matchId: nextId })).own.standby).toBeNull();
});

test('after two missed turns in a row, a player is not waited for until they decide again', async () => {
  const server = await testServer();
  const { ana, bob, matchId, decide } = await withBobAway(server);
  expect(await server.match(matchId)).toMatchObject({
    seats: [{}, { away: true }],
    turn: { number: 4, waitingFor: [0] },
  });
  await decide(ana, 4, STRONG_OPENING);
  await turnOf(bob, matchId, 5);
  await decide(bob, 5, WEAK_OPENING);
  await decide(ana, 5, STRONG_OPENING);
  const { turn, seats } = await turnOf(ana, matchId, 6);
  expect([turn.waitingFor, seats[1].away]).toEqual([[0, 1], undefined]);
});

test.each([
  ['ask to return', (_, { bob, matchId }) => bob.must('match:return', { matchId })],
  ['save a draft', (_, { bob, matchId }) => bob.must('draft:save', { matchId, loadout: 'w wand' })],
  ['open another connection', (server, { bob }) => server.connect(bob.player)],
])('a player who is away is waited for again when they %s', async (_, comeBack) => {
  const server = await testServer();
  const pair = await withBobAway(server);
  const { ana, matchId, decide } = pair;
  await comeBack(server, pair);
  await ana.until(() => !ana.matches.get(matchId).seats[1].away);
  await decide(ana, 4, STRONG_OPENING);
  expect((await server.match(matchId)).turn).toMatchObject({ number: 4, waitingFor: [1] });
});

test('a draft that arrives right after an outage does not end a turn whose time ran out in it', async () => {
  const server = await testServer();
  const { ana, matchId } = await inFirstTurn(server);
  // The monitor, which adds the outage to each deadline, has not had its next check yet.
  await server.shards.deadlines.stop();
  await expire(server, matchId);
  await ana.must('draft:save', { matchId, loadout: 'a axe' });
  await ana.must('match:decide', { matchId, turn: 2, decision: 'a axe' });
  expect((await server.match(matchId)).turn).toMatchObject({ number: 2, waitingFor: [1] });
});

test('a draft that comes between two turns is refused', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({ game: 'campaign', tickMs: 5000 }, [
    STRONG_OPENING,
    WEAK_OPENING,
  ]);
  const { error } = await ana.ask('draft:save', { matchId, loadout: 'a axe' });
  expect(error).toEqual({
    code: 'ERR_WRONG_PHASE',
    message: 'no turn is open',
    key: 'match.noTurnOpen',
  });
});

test('a campaign that both players have left plays itself out', async () => {
  const server = await testServer();
  const { ana, matchId } = await inFirstTurn(server, { wins: 6 });
  await expire(server, matchId);
  await turnOf(ana, matchId, 3);
  await expire(server, matchId);
  expect((await ana.phase(matchId, 'finished')).outcome.scores).toEqual([6, 0]);
});

test("a tournament's added time and pause apply to turns, even one that opens in the pause", async () => {
  const server = await testServer({ abandonMs: 1 });
  const terms = { game: 'campaign', rules: { wins: 3 } };
  const { players, asOrganiser, view, finished } = await openTournament(
    server,
    ['Ana', 'Bob'],
    terms,
  );
  const [ana, bob] = players;
  await asOrganiser('start');
  const matchId = await submitPending(ana, STRONG_OPENING);
  await submitPending(bob, WEAK_OPENING);
  const decideBoth = async (turn) => {
    await ana.must('match:decide', { matchId, turn, decision: STRONG_OPENING });
    const { live } = (await view()).pairings[0];
    expect(live).toMatchObject({ turn, waitingFor: [bob.player.id] });
    await bob.must('match:decide', { matchId, turn, decision: WEAK_OPENING });
  };

  const { deadline } = await turnOf(ana, matchId, 2);
  await asOrganiser('addTime', { seconds: 30 });
  expect((await server.match(matchId)).deadline).toBe(deadline + 30_000);
  await asOrganiser('pause');
  expect(await server.match(matchId)).toMatchObject({ paused: true, deadline: null });

  await decideBoth(2);
  await ana.until(
    () => ana.matches.get(matchId).turn?.number === 3 && ana.matches.get(matchId).paused,
  );
  await asOrganiser('resume');
  const resumed = await server.match(matchId);
  expect(resumed.deadline - resumed.now).toBeCloseTo(45_000, -4);
  await decideBoth(3);
  expect((await finished()).standings[0].name).toBe('Ana');
});

test('a paused turn is not resigned for players who are offline', async () => {
  const server = await testServer({ abandonMs: 1 });
  const { ana, bob, matchId } = await inFirstTurn(server);
  await server.services.matches.apply(matchId, { type: 'pauseDeadline' });
  const marker = await ana.must('match:create', { game: 'armies' });
  bob.close();
  ana.close();
  await expect.poll(async () => (await server.match(marker.matchId)).phase).toBe('aborted');
  expect(await server.match(matchId)).toMatchObject({ phase: 'running', paused: true });
});
