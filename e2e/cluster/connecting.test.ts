import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { GroupCommit } from '../../server/store/group-commit.ts';
import { Lease } from '../../server/store/lease.ts';
import { MemberStore } from '../../server/store/member-store.ts';
import { connectPostgres, openPostgres, wasRolledBack } from '../../server/store/postgres.ts';
import { testFailedWrites } from '../../server/testing/failed-writes.ts';
import { createDatabase, query } from '../../server/testing/postgres.ts';
import { scratchFolder } from '../../server/testing/server.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { startMuster } from '../support/muster.ts';
import { launchNode } from './nodes.ts';
import { freePort, startPgBouncer, startPostgres, startRedis } from './services.ts';

function withSocketAndOwnCertificate(folder, user) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt';
  const names = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost'];
  execFileSync('openssl', [...request.split(' '), ...names], { cwd: folder, stdio: 'pipe' });
  if (user) chownSync(join(folder, 'server.key'), user.uid, user.gid);
  return ['ssl=on', `unix_socket_directories=${folder}`];
}

let postgres;
beforeAll(async () => {
  postgres = await startPostgres(withSocketAndOwnCertificate);
});
afterAll(() => postgres?.remove());

async function openDatabase(url) {
  url ??= await createDatabase(postgres.url);
  await (await openPostgres(url)).close();
  const { db, close } = connectPostgres(url);
  onTestFinished(close);
  return db;
}

async function expectAMatchToBePlayed(url) {
  const node = await launchNode(url);
  onTestFinished(() => node.kill());
  const { ana, matchId } = await node.pair({}, [NIKO, OLDO]);
  expect((await ana.phase(matchId, 'finished')).outcome.winner).toBe(0);
  expect(await node.kill('SIGTERM')).toBe(0);
  expect(node.output.stderr).toBe('');
}

async function startupErrorOf(...flags) {
  const run = startMuster(['serve', '--host', '127.0.0.1', '--port', '0', ...flags]);
  onTestFinished(() => void run.child.kill());
  const { status, stderr } = await run.ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]+\n$/)]);
  return stderr;
}

testFailedWrites(openDatabase);

test('a connection that is lost in a write or in the commit is not tried again', async () => {
  const url = await createDatabase(postgres.url);
  const db = await openDatabase(url);
  const cut = (transaction) =>
    sql`select pg_terminate_backend(pg_backend_pid())`.execute(transaction);
  await query(
    url,
    `create function cut() returns trigger language plpgsql as
       'begin perform pg_terminate_backend(pg_backend_pid()); return new; end';
     create constraint trigger cut after insert on nodes initially deferred
       for each row execute function cut()`,
  );
  for (const others of [[cut], []]) {
    const commits = new GroupCommit(db, () => Promise.resolve());
    const known = [];
    commits.on('failed', (error, isUndone) => known.push(isUndone || wasRolledBack(error)));
    let runs = 0;
    const insert = (transaction) =>
      transaction.insertInto('nodes').values({ id: 'a', heartbeat_at: ++runs }).execute();
    const results = await Promise.allSettled(
      [insert, ...others].map((write) => commits.add(write)),
    );
    expect([results[0].status, runs, known]).toEqual(['rejected', 1, [false]]);
  }
});

describe.each(['session', 'transaction'])('through PgBouncer in %s mode', (mode) => {
  async function pooledUrl() {
    const pooler = await startPgBouncer(await createDatabase(postgres.url), mode);
    onTestFinished(pooler.remove);
    return pooler.url;
  }

  test('a match is played', async () => expectAMatchToBePlayed(await pooledUrl()));

  test('a node that freezes before its commit loses the lease and the transaction', async () => {
    const db = await openDatabase(await pooledUrl());
    const store = new MemberStore(db);
    const frozen = await Lease.take(db, 'frozen');
    const transaction = await db.startTransaction().execute();
    await frozen.fence(transaction);
    await expect
      .poll(() => store.removeExpired().then(() => store.placement()))
      .toMatchObject({ members: [] });
    await expect(transaction.commit().execute()).rejects.toThrow();
  });
});

test('a Unix socket is reached by an address with a user and no host', async () => {
  const { port, pathname } = new URL(await createDatabase(postgres.url));
  await expectAMatchToBePlayed(
    `postgres://muster@${pathname}?host=${postgres.folder}&port=${port}`,
  );
  const empty = scratchFolder();
  expect(
    await startupErrorOf('--database', `postgres://muster:hunter2@:${port}/db?host=${empty}`),
  ).toBe(
    `Cannot use the database postgres:///db: no server has a socket at ${empty}/.s.PGSQL.${port}.\n`,
  );
});

test('a self-signed certificate is explained, and both suggested fixes work', async () => {
  const url = await createDatabase(postgres.url);
  expect(await startupErrorOf('--database', `${url}?sslmode=require`)).toMatch(
    /no authority that Node trusts.*sslrootcert=FILE.*sslmode=no-verify/,
  );
  expect(await startupErrorOf('--database', `${url}?sslrootcert=absent.crt`)).toContain(
    'there is no file absent.crt',
  );
  await expectAMatchToBePlayed(`${url}?sslmode=no-verify`);
  await expectAMatchToBePlayed(`${url}?sslmode=require&sslrootcert=${postgres.folder}/server.crt`);
});

test.each([
  [
    'it is part of a Redis Cluster',
    async () => [
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      `${await freePort()}`,
      '--dir',
      scratchFolder(),
    ],
  ],
  ['its password is missing or wrong', () => ['--requirepass', 'hunter2']],
  ['it must be version 7 or later', () => ['--rename-command', 'SPUBLISH', '']],
])('an unusable Redis is reported: %s', async (words, flagsOf) => {
  const redis = await startRedis(await flagsOf());
  onTestFinished(redis.stop);
  const database = await createDatabase(postgres.url);
  expect(await startupErrorOf('--database', database, '--redis', redis.url)).toContain(words);
});
