import { expect, test } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';
import { testServer } from '../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
} from '../../features/tournaments/testing/live-tournament.ts';

const limited = (limits, more) => testServer({ limits: { ...DEFAULT_LIMITS, ...limits }, ...more });
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const refusalOf = (connecting) =>
  connecting.then(
    () => null,
    ({ data }) => data,
  );
const isLimited = ({ error }) => error?.code === 'ERR_RATE_LIMIT';

test('a classroom of 200 on one address signs up, enters and all reconnects at once, while one noisy client is limited alone', async () => {
  const server = await testServer();
  const { tournamentId, asOrganiser } = await openTournament(server, [], {
    format: 'swiss',
    tickMs: 5000,
  });
  const noisy = await server.player('Noisy');
  const noise = (count) => many(count, () => noisy.ask('server:time', {}));
  const arrive = async (player) => {
    const pupil = await server.connect(player);
    await pupil.must('tournament:join', { tournamentId });
    await pupil.must('tournament:watch', { tournamentId });
    expect((await server.call('GET', 'server', player)).status).toBe(200);
    return pupil;
  };
  expect((await noise(DEFAULT_LIMITS.requestsPerCaller + 100)).filter(isLimited)).toHaveLength(100);
  const [pupils] = await Promise.all([
    many(200, async (n) => arrive(await server.register(`Pupil ${n}`))),
    noise(500),
  ]);

  for (const pupil of pupils) pupil.close();
  const back = await many(200, (n) => arrive(pupils[n].player));
  for (const pupil of back) alwaysSubmit(pupil, 'A sword');
  await asOrganiser('start');
  await many(200, (n) => back[n].until(() => back[n].last('match')?.phase === 'running'));
});

test('a rate limit covers all connections of a player, says when to retry, and never blocks a move', async () => {
  const server = await limited({ requestsPerCaller: 20 });
  const { ana, bob, matchId } = await server.pair();
  await many(25, () => ana.ask('server:time', {}));
  const otherTab = await server.connect(ana.player);
  const { error } = await otherTab.ask('lobby:watch', {});
  expect(error).toMatchObject({ code: 'ERR_RATE_LIMIT', retryAfterSeconds: expect.any(Number) });
  await otherTab.must('match:submit', { matchId, loadout: NIKO });
  await bob.must('match:submit', { matchId, loadout: OLDO });
  await (await server.connect()).must('lobby:watch', {});
});

test('a client that ignores rate-limit errors is disconnected, and others at its address keep their allowance', async () => {
  const server = await limited({ requestsPerCaller: 20, requestsPerAddress: 30 });
  const [flooder, neighbour] = [await server.connect(), await server.connect()];
  for (let count = 0; count < 200; count++) flooder.socket.emit('server:time', {});
  await expect.poll(() => flooder.socket.connected).toBe(false);
  const replies = await many(12, () => neighbour.ask('server:time', {}));
  expect(replies.filter(isLimited)).toMatchObject(
    Array(2).fill(refused('ERR_RATE_LIMIT', 'your network')),
  );
});

test.each([
  ['connectionsPerPlayer', 'close one'],
  ['connectionsPerAddress', 'your network'],
  ['connections', 'server is full'],
])(
  'past %s the error is typed, and a place that is given up is free again',
  async (limit, words) => {
    const server = await limited({ [limit]: 4 });
    const ana = await server.register('Ana');
    const [first] = [
      await server.connect(ana),
      await server.connect(ana),
      await server.connect(ana),
      await server.connect(ana),
    ];
    expect(await refusalOf(server.connect(ana))).toEqual(refused('ERR_RATE_LIMIT', words).error);
    first.close();
    await expect.poll(() => server.io.engine.clientsCount).toBe(3);
    expect(await refusalOf(server.connect(ana))).toBeNull();
  },
);

test('a full match turns away spectators, and never its players', async () => {
  const server = await limited({ spectatorsPerMatch: 1 });
  const { ana, matchId } = await server.pair();
  const [first, second] = [await server.connect(), await server.connect()];
  await first.must('match:watch', { matchId });
  expect(await second.ask('match:watch', { matchId })).toEqual(
    refused('ERR_RATE_LIMIT', 'spectators'),
  );
  expect((await ana.must('match:watch', { matchId })).spectators).toBe(1);
});

test("over HTTP, a flood from a player or a visitor blocks no other player's calls, and no sign-up", async () => {
  const server = await limited({ httpPerPlayer: 3, httpPerAddress: 6, newPlayersPerAddress: 3 });
  const [ana, bob] = [await server.register('Ana'), await server.register('Bob')];
  const statuses = async (count, player) =>
    (await many(count, () => server.call('GET', 'games', player)))
      .map(({ status }) => status)
      .sort();
  expect(await statuses(9, ana)).toEqual([200, 200, 200, ...Array(6).fill(429)]);
  expect((await statuses(7, null)).at(-1)).toBe(429);
  expect(await statuses(1, { token: 'made-up' })).toEqual([429]);
  expect(await statuses(2, bob)).toEqual([200, 200]);
  expect((await server.register('Eva')).name).toBe('Eva');
  const tooMany = await server.post('/api/players', '{"name":"Ivo"}');
  expect([tooMany.status, tooMany.headers.get('Retry-After')]).toEqual([
    429,
    expect.stringMatching(/^\d+$/),
  ]);
});

test('forwarded headers count only behind a declared proxy', async () => {
  const signUp = async (server, address) => {
    const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': address };
    return (
      await fetch(`${server.url}/api/players`, { method: 'POST', headers, body: '{"name":"A"}' })
    ).status;
  };
  const tries = async (options, addresses) => {
    const server = await limited({ newPlayersPerAddress: 1 }, options);
    const statuses = [];
    for (const address of addresses) statuses.push(await signUp(server, address));
    const warnings =
      options.trustProxy?.[0] === 'loopback' ? [] : [expect.stringContaining('--trust-proxy')];
    expect(server.logged.splice(0)).toEqual(warnings);
    return statuses;
  };
  expect(await tries({}, ['192.0.2.1', '192.0.2.2'])).toEqual([201, 429]);
  expect(await tries({ trustProxy: ['192.0.2.0/24'] }, ['192.0.2.1', '192.0.2.2'])).toEqual([
    201, 429,
  ]);
  const claims = [
    '192.0.2.1',
    '192.0.2.2',
    '198.51.100.7, 192.0.2.2',
    '2001:db8::1',
    '2001:db8::2',
  ];
  expect(await tries({ trustProxy: ['loopback'] }, claims)).toEqual([201, 201, 429, 201, 429]);
});

test.each(['websocket', 'polling'])(
  'over %s, only pages of this server and of allowed sites may connect',
  async (transport) => {
    const server = await testServer({
      publicUrl: 'https://muster.test/night',
      allowOrigins: ['https://fans.test'],
    });
    const connects = (extraHeaders) =>
      server.connect(null, { transports: [transport], extraHeaders }).then(
        () => true,
        () => false,
      );
    const origins = [
      server.url,
      'https://muster.test',
      'https://fans.test',
      'https://other.test',
      'http://127.0.0.1:1',
      'null',
    ];
    expect(await Promise.all(origins.map((Origin) => connects({ Origin })))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(await connects({ Origin: 'https://other.test', 'X-Forwarded-Host': 'other.test' })).toBe(
      false,
    );
    expect(server.logged.splice(0)).toEqual([expect.stringContaining('another origin')]);
  },
);

test.each([
  ['events', '42[1]', 20_000, 1],
  ['acknowledgements that nobody asked for', `431["${'x'.repeat(200_000)}"]`, 1, 12],
  ['requests to connect', '40', 200, 1],
])(
  'a connection that pours out %s is cut before they are handled',
  async (_, packet, inEach, posts) => {
    const server = await limited({ handshakesPerAddress: 20 });
    const url = `${server.url}/socket.io/?EIO=4&transport=polling`;
    const { sid } = JSON.parse((await (await fetch(url)).text()).slice(1));
    const post = (body) =>
      fetch(`${url}&sid=${sid}`, { method: 'POST', body }).then(
        (reply) => reply.text(),
        () => {},
      );
    if (packet !== '40') await post('40').then(() => fetch(`${url}&sid=${sid}`));
    for (let count = 0; count < posts; count++) await post(Array(inEach).fill(packet).join('\x1e'));
    expect([server.io.engine.clientsCount, server.io.sockets.sockets.size]).toEqual([0, 0]);
    const { values } = await server.services.metrics.errors.get();
    expect(values.reduce((sum, { value }) => sum + value, 0)).toBeLessThan(5);
    await (await server.player('Neighbour')).must('server:time', {});
  },
);
