import { expect, onTestFinished, test } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { NO_LIMITS } from '../../lib/limits.ts';
import { connect } from '../../sdk/client.ts';
import { overload } from '../../testing/overload.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { MIN_MATCHES_ON_TIME } from './capacity.ts';

const ARMIES = { game: 'armies' };
const OVERLOADED = { ok: false, error: expect.objectContaining({ code: 'ERR_OVERLOADED' }) };

test('a burst is cut off before any battle starts, even without limits, and the operator sees it', async () => {
  const server = await testServer({ limits: NO_LIMITS });
  const { replies, relieve } = await overload(server);
  expect(replies.filter(({ ok }) => ok)).toHaveLength(MIN_MATCHES_ON_TIME);
  expect(replies.at(-1).error).toMatchObject({ code: 'ERR_OVERLOADED', retryAfterSeconds: 10 });

  const nodes = async () => (await server.read('operator/overview', OPERATOR)).nodes;
  expect(await nodes()).toMatchObject([{ isOverloaded: true }]);
  const { text } = await server.services.metrics.report();
  expect(text).toContain('\nmuster_node_overloaded 1\n');
  expect(text).toContain('\nmuster_refusals_total{code="ERR_OVERLOADED"} 14\n');
  const health = await server.get('/healthz');
  expect([health.status, await health.json()]).toMatchObject([200, { isOverloaded: true }]);

  const client = await connect(server.url, { name: 'Bot' });
  onTestFinished(() => client.close());
  await expect(client.request('match:create', ARMIES)).rejects.toMatchObject({
    code: 'ERR_OVERLOADED',
    retryAfterSeconds: 10,
  });
  await relieve();
  expect(await nodes()).toMatchObject([{ isOverloaded: false, load: 0 }]);
  await client.request('match:create', ARMIES);
});

test('a rematch, a rehearsal and a relayed match are refused, while a series and a tournament go on', async () => {
  const server = await testServer({ relayPort: 0 });
  const single = await server.pair({}, [NIKO, OLDO]);
  await single.ana.phase(single.matchId, 'finished');
  const { ana, bob, matchId } = await server.pair({ bestOf: 3 }, [NIKO]);
  const settings = { ...ARMIES, name: 'Cup', format: 'swiss', rules: 'classic', tickMs: 10 };
  const cup = { tournamentId: (await ana.must('tournament:create', settings)).tournamentId };
  for (const player of [ana, bob]) await player.must('tournament:join', cup);
  await overload(server);

  expect(await single.ana.ask('match:rematch', { matchId: single.matchId })).toEqual(OVERLOADED);
  expect(await ana.ask('tournament:rehearse', cup)).toEqual(OVERLOADED);
  const relayed = await fetch(`${server.relayUrl}/game_start?p1=a&p2=b`, { redirect: 'manual' });
  expect([relayed.status, relayed.headers.get('Retry-After')]).toEqual([503, '10']);

  await bob.must('match:submit', { matchId, loadout: OLDO });
  await ana.phase((await ana.phase(matchId, 'finished')).series.nextId, 'preparing');
  const { tournament } = await ana.must('tournament:start', cup);
  const final = tournament.pairings[0].live.matchId;
  await ana.must('match:submit', { matchId: final, loadout: NIKO });
  await bob.must('match:submit', { matchId: final, loadout: OLDO });
  await ana.tick(final, 1);
});

test('the queue keeps its players, tells them why, and pairs them once there is room', async () => {
  const server = await testServer();
  const { relieve } = await overload(server);
  const players = [await server.player('Ana'), await server.player('Bob')];
  for (const player of players) {
    await player.must('queue:join', ARMIES);
    await player.until(() => player.last('queue')?.overloaded);
  }
  // Requests to the queue take turns, so this one follows the attempt to pair them.
  await players[0].must('queue:join', ARMIES);
  expect(await server.services.queue.listed()).toMatchObject([{ waiting: 2 }]);
  await relieve();
  for (const player of players)
    expect(await player.until(() => player.last('match'))).toMatchObject({ quick: true });
});
