import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Lease, LEASE_MS } from '../../server/store/lease.ts';
import { MemberStore } from '../../server/store/member-store.ts';
import { openPostgres } from '../../server/store/postgres.ts';
import { createDatabase, query } from '../../server/testing/postgres.ts';
import { testServer, timeless } from '../../server/testing/server.ts';
import { AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { startMuster } from '../support/muster.ts';
import { launchNode } from './nodes.ts';
import { startPostgres } from './services.ts';

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

const run = (...args) => startMuster(args).ended;

test('a data folder is copied whole, and goes on in PostgreSQL on one node, through a kill', async () => {
  const sqlite = await testServer();
  const finished = await sqlite.pair({}, [NIKO, OLDO]);
  await finished.ana.phase(finished.matchId, 'finished');
  await finished.bob.must('match:leave', {
    matchId: await sqlite.quickMatch(finished.ana, finished.bob),
  });
  await finished.ana.must('chat:say', { text: 'Žltý kôň 🐴' });
  await sqlite.call('POST', 'me/loadouts', finished.ana.player, {
    game: 'armies',
    name: 'Mine',
    loadout: NIKO,
  });
  const { tournamentId } = await finished.ana.must('tournament:create', {
    name: 'Cup',
    game: 'armies',
    format: 'swiss',
  });
  const live = await sqlite.pair({ game: 'towers' }, ['1 2 3 4 5 6 7 8', '1 2 3 4 5 6 7 8']);
  await live.ana.must('match:input', {
    matchId: live.matchId,
    seq: 1,
    input: { card: '3', row: 5, column: 20 },
  });
  await live.ana.tick(live.matchId, 1);
  await live.bob.must('match:leave', { matchId: live.matchId });
  const running = await sqlite.pair({ tickMs: 200 }, [AURAS, AURAS]);
  const { id } = finished.ana.player;
  const routes = [
    'leaderboards/armies',
    `players/${id}`,
    `players/${id}/matches`,
    'me/loadouts',
    `tournaments/${tournamentId}`,
    `matches/${live.matchId}/replay`,
  ];
  const readAll = (server) =>
    Promise.all(
      routes.map(async (route) => timeless(await server.read(route, finished.ana.player))),
    );
  const before = await readAll(sqlite);
  const { setup, view } = await sqlite.match(live.matchId);

  const database = await createDatabase(postgres.url);
  const copy = () => run('copy', '--data', sqlite.dataFolder, '--database', database);
  expect((await copy()).stderr).toContain('another Muster is using it');
  await sqlite.stop();
  expect(await copy()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('(players: 6, matches: 4, tournaments: 1)'),
  });
  expect((await copy()).stderr).toBe(
    'Nothing was copied: the database holds players already; make an empty one.\n',
  );

  for (const signal of ['SIGKILL', 'SIGTERM']) {
    const node = await launchNode(database);
    onTestFinished(() => node.kill());
    expect(await readAll(node)).toEqual(before);
    expect(await node.match(live.matchId)).toMatchObject({ setup, view });
    const ana = await node.connect(running.ana.player);
    expect((await ana.must('chat:watch', {})).messages).toMatchObject([{ text: 'Žltý kôň 🐴' }]);
    await ana.tick(running.matchId, 1);
    await node.kill(signal);
    expect(node.output.stderr).toBe('');
  }
});

test('a node whose lease was taken cannot write, even if its own clock says that it may', async () => {
  const url = await createDatabase(postgres.url);
  const { db, close } = await openPostgres(url);
  onTestFinished(close);
  const store = new MemberStore(db);
  const old = await Lease.take(db, 'old');
  await store.claim('old', [7]);
  vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  await query(url, 'update members set expires_at = 1');

  // A transaction that has passed the fence commits before anyone can take over.
  await db.transaction().execute(async (transaction) => {
    await old.fence(transaction);
    await store.removeExpired();
    expect((await store.placement()).owners).toEqual(new Map([[7, 'old']]));
  });
  await store.removeExpired();
  const rivals = ['a', 'b', 'c', 'd'];
  await Promise.all(rivals.map((id) => Lease.take(db, id)));
  expect((await Promise.all(rivals.map((id) => store.claim(id, [7])))).flat()).toEqual([7]);

  expect(old.isHeld).toBe(true);
  await expect(db.transaction().execute((transaction) => old.fence(transaction))).rejects.toThrow();
  expect(old.lost.reason.message).toBe('the other nodes have taken over');
});

test('a node that knows its lease is lost sends no statement, so it takes no lock', async () => {
  const { db, close } = await openPostgres(await createDatabase(postgres.url));
  onTestFinished(close);
  const lease = await Lease.take(db, 'woken');
  const store = new MemberStore(lease.guard(db));
  expect(await store.claim('woken', [1])).toEqual([1]);
  lease.lose(new Error('the lease ran out'));
  await expect(store.claim('woken', [2])).rejects.toThrow('was interrupted');
});

test('a node survives a commit longer than the lease, and recovers from a restored database', async () => {
  const database = await createDatabase(postgres.url);
  const server = await testServer({ database });
  const memberIds = async () =>
    (await query(database, 'select id from members')).map(({ id }) => id);
  const before = await memberIds();
  const slow = `create function slow() returns trigger language plpgsql as
    'begin perform pg_sleep(${(LEASE_MS + 500) / 1000}); return new; end';
    create trigger slow before insert on players execute function slow()`;
  await query(database, slow);
  expect(await server.register('Ana')).toMatchObject({ name: 'Ana' });
  expect(await memberIds()).toEqual(before);

  await query(database, 'delete from members');
  await expect.poll(memberIds).toHaveLength(1);
  await expect.poll(async () => (await server.get('/healthz')).status).toBe(200);
  expect(server.logged.splice(0)).toEqual([
    expect.stringContaining('the other nodes have taken over'),
  ]);
});

test('without Redis a second server takes no match, until the first has stopped', async () => {
  const database = await createDatabase(postgres.url);
  const first = await testServer({ database });
  const { ana, matchId } = await first.pair({ tickMs: 100 }, [AURAS, AURAS]);
  const starting = testServer({ database });
  await expect.poll(() => query(database, 'select id from members')).toHaveLength(2);
  await ana.tick(matchId, ana.snapshots.length + 10);
  expect(first.shards.claimed).toHaveLength(64);
  await first.stop();
  const second = await starting;
  await (await second.connect(ana.player)).tick(matchId, 1);
  // It may have waited for long enough to warn that it reaches no leader.
  second.logged.length = 0;
});

test('an unusable database or Redis is named in the error, without its password', async () => {
  const serve = (...flags) => run('serve', '--host', '127.0.0.1', '--port', '0', ...flags);
  const newer = await createDatabase(postgres.url);
  await (await openPostgres(newer)).close();
  await query(newer, "insert into kysely_migration values ('999-future', '2099')");
  const { host } = new URL(postgres.url);
  const runs = await Promise.all([
    serve('--database', `postgres://muster:hunter2@${host}/absent`),
    serve('--database', 'mysql://muster:hunter2@127.0.0.1/db'),
    serve('--database', newer),
    serve('--redis', `redis://:hunter2@${host}`),
    serve('--database', await createDatabase(postgres.url), '--redis', `redis://:hunter2@${host}`),
  ]);
  expect(runs.map(({ status, stderr }) => `${status} ${stderr}`)).toEqual([
    `1 Cannot use the database postgres://${host}/absent: database "absent" does not exist.\n`,
    expect.stringMatching(/^1 --database needs an address such as postgres:/),
    expect.stringMatching(/^1 Cannot use the database .*: a newer Muster wrote it\.\n$/),
    expect.stringMatching(/^1 --redis needs --database/),
    expect.stringMatching(/^1 Cannot use Redis at redis:\/\/127[^\n]*\n$/),
  ]);
  expect(JSON.stringify(runs)).not.toContain('hunter2');
});
