import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { BUILT, launch, muster, startMuster } from '../support/muster.ts';

async function start(data, flags = [], options = {}) {
  const server = await launch(
    ['--host', '127.0.0.1', '--port', '0', '--data', data, ...flags],
    options,
  );
  onTestFinished(() => server.kill());
  return server;
}

test('a backup taken in mid-battle restores to a server on which the matches continue', async () => {
  const [data, elsewhere, file] = [
    scratchFolder(),
    join(scratchFolder(), 'new'),
    join(scratchFolder(), "it's.db"),
  ];
  // The writes below continue for as long as the backup takes, which would hit a rate limit.
  const first = await start(data, ['--no-limits']);
  const past = await first.pair({}, [NIKO, OLDO]);
  await past.ana.phase(past.matchId, 'finished');
  const { ana, matchId } = await first.pair({ tickMs: 5000 }, [AURAS, AURAS]);
  const waiting = await first.pair({}, [NIKO]);
  const backingUp = startMuster(['backup', '--data', data, file]);
  let writes = 0;
  while (backingUp.child.exitCode === null) {
    await waiting.ana.must('match:submit', {
      matchId: waiting.matchId,
      loadout: `A${writes++} sword\nB wand`,
    });
  }
  expect(await backingUp.ended).toMatchObject({ status: 0, stderr: '' });
  expect(statSync(file).mode & 0o077).toBe(0);

  expect(muster(['restore', '--data', data, file]).stderr).toContain('stop it first');
  expect(muster(['restore', file], { env: { MUSTER_DATA: elsewhere } }).status).toBe(0);
  expect(muster(['restore', '--data', elsewhere, file]).stderr).toContain(
    'holds a database already',
  );
  const second = await start(elsewhere);
  expect((await second.match(past.matchId)).outcome.winner).toBe(0);
  await (await second.connect(ana.player)).phase(matchId, 'running');
  const bob = await second.connect(waiting.bob.player);
  await bob.must('match:submit', { matchId: waiting.matchId, loadout: OLDO });
  await bob.phase(waiting.matchId, 'finished');
});

test('backup and restore explain each error, and leave nothing behind', async () => {
  const [data, cwd] = [scratchFolder(), scratchFolder()];
  await (await start(data)).kill();
  const run = (...args) => muster(args, { cwd });
  expect(run('backup', '--data', data, 'good.db').status).toBe(0);
  writeFileSync(join(cwd, 'cut.db'), readFileSync(join(cwd, 'good.db')).subarray(0, 30_000));
  writeFileSync(
    join(cwd, 'text.db'),
    'Not a database, though long enough to be read as one.'.repeat(9),
  );
  writeFileSync(join(cwd, 'empty.db'), '');
  for (const [args, words] of [
    [['backup', 'x.db'], 'There is no database in'],
    [['backup', '--data', data, 'good.db'], 'exists already'],
    [['backup', '--data', data, 'no/folder.db'], 'no such file or folder'],
    [['restore', 'none.db'], 'no such file or folder'],
    [['restore', 'cut.db'], 'it is damaged'],
    [['restore', 'text.db'], 'not a Muster database'],
    [['restore', 'empty.db'], 'not a Muster database'],
  ]) {
    expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  }
  expect(existsSync(join(cwd, 'muster-data/muster.db'))).toBe(false);
});

test('a database from a newer version, and a bad flag, each get one line', async () => {
  const data = scratchFolder();
  await (await start(data)).kill();
  const serve = (...flags) =>
    muster(['--host', '127.0.0.1', '--port', '0', '--data', data, ...flags]).stderr;
  expect(serve('--trust-proxy', '1')).toMatch(/^--trust-proxy: invalid IP address: 1\. .*\n$/);
  expect(serve('--operator-key', 'hunter2')).toMatch(/^--operator-key: A key has 16 .*spaces\.\n$/);
  const sqlite = new Sqlite(join(data, 'muster.db'));
  sqlite.exec("INSERT INTO kysely_migration VALUES ('999-later', '2999')");
  sqlite.close();
  expect(serve()).toMatch(/^Cannot use the data folder .*: a newer Muster wrote it\. .*\n$/);
});

test('on a full disk no unsaved write is acknowledged, and every acknowledged one survives', async () => {
  const data = scratchFolder();
  // A file size limit simulates a full disk without needing privileges.
  const command = ['bash', '-c', 'ulimit -f 1500; exec "$@"', 'bash', ...BUILT];
  const full = await start(data, ['--no-limits'], { command });
  const { ana, matchId } = await full.pair();
  let reply;
  let stored;
  for (let count = 0; reply?.ok !== false; count++) {
    reply = await ana.ask('match:submit', { matchId, loadout: `Unit${count} axe` });
    if (reply.ok) stored = `Unit${count}`;
  }
  expect(reply.error).toEqual({
    code: 'ERR_UNAVAILABLE',
    key: 'server.diskFailing',
    message: expect.stringContaining('disk is full'),
  });
  await expect.poll(async () => (await full.get('/healthz')).status).toBe(503);
  expect((await full.call('POST', 'players', null, { name: 'Late' })).status).toBe(503);
  expect((await ana.must('match:watch', { matchId })).own.loadout.units[0].name).toBe(stored);
  expect(await full.kill('SIGTERM')).toBe(0);

  const restarted = await start(data);
  const { own } = await (await restarted.connect(ana.player)).must('match:watch', { matchId });
  expect(own.loadout.units[0].name).toBe(stored);
});

test('the log is JSON lines, and neither it nor the database holds a token, a code or the key', async () => {
  const data = scratchFolder();
  const server = await start(data, ['--log-level', 'info']);
  const operator = { token: readFileSync(join(data, 'operator.key'), 'utf8').trim() };
  expect(statSync(join(data, 'operator.key')).mode & 0o077).toBe(0);
  const { ana, bob, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  const { code } = (await server.call('POST', 'me/recovery-code', ana.player)).body;
  await server.call('GET', 'operator/overview', ana.player);
  await server.call('PUT', `operator/players/${bob.player.id}/ban`, operator, {});
  await expect(server.connect(bob.player)).rejects.toBeDefined();
  await server.post('/api/players/recover', `{"code":"${code}"`);
  await server.kill('SIGTERM');

  await expect.poll(() => server.output.stderr).toContain('stopped');
  const lines = server.output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map(({ level, msg }) => `${level}: ${msg}`)).toEqual([
    'info: started',
    'info: a match ended',
    'info: a request lacked the operator key',
    'info: the operator banned a player',
    'info: stopped',
  ]);
  const files = ['muster.db', 'muster.db-wal'].map((name) => join(data, name)).filter(existsSync);
  const everything = [
    server.output.stdout,
    server.output.stderr,
    ...files.map((file) => readFileSync(file, 'latin1')),
  ].join();
  const secrets = [
    operator.token,
    ana.player.token,
    bob.player.token,
    code,
    code.replaceAll('-', ''),
  ];
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});
