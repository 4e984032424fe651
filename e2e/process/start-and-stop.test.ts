import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { start } from '../support/killable-server.ts';
import { BUILT, cleanEnv, launch, muster, ROOT, serve } from '../support/muster.ts';

const serveFlags = (data) => ['--host', '127.0.0.1', '--port', '0', '--data', data];

const inShell = (script, args, input) =>
  spawnSync('bash', ['-c', script, 'bash', ...BUILT, ...args], {
    env: cleanEnv,
    encoding: 'utf8',
    input,
    timeout: 30_000,
  });

const onLinux = test.runIf(process.platform === 'linux');

test.each(['SIGTERM', 'SIGHUP'])('after %s, muster.db alone holds everything', async (signal) => {
  const [data, elsewhere] = [scratchFolder(), scratchFolder()];
  const server = await start(data);
  const ana = await server.register('Ana');
  expect(await server.kill(signal)).toBe(0);
  expect(readdirSync(data)).toEqual(['muster.db', 'muster.lock', 'operator.key']);
  copyFileSync(join(data, 'muster.db'), join(elsewhere, 'muster.db'));
  expect(JSON.stringify(await (await start(elsewhere)).read(`players/${ana.id}`))).toContain(
    '"Ana"',
  );
});

test('a program that has the database open does not keep the last changes out of it', async () => {
  const data = scratchFolder();
  const server = await start(data);
  const other = new Sqlite(join(data, 'muster.db'));
  onTestFinished(() => void other.close());
  other.exec('SELECT * FROM players');
  await server.register('Ana');
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(statSync(join(data, 'muster.db-wal')).size).toBe(0);
});

test('a start on a full disk says so, and the data opens once there is room', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const { matchId } = await first.pair();
  await first.kill();
  // With 40 KiB the database opens, and moving the match's deadline fails. With none it cannot open.
  for (const kibibytes of [40, 0]) {
    expect(inShell(`ulimit -f ${kibibytes}; exec "$@"`, serveFlags(data))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^(.*keep it with muster.db.*\n)?Cannot use the data folder .*: the disk .*full\. Make room.*\n$/,
      ),
    });
  }
  expect((await (await start(data)).match(matchId)).phase).toBe('preparing');
});

onLinux('output to a full disk gets one line', () => {
  expect(inShell('"$@" >/dev/full', ['battle'], '1\nA axe\n1\nB axe')).toMatchObject({
    status: 1,
    stderr: 'Cannot write the output: the disk is full.\n',
  });
});

onLinux('a server keeps running when the disk for its log is full', async () => {
  const command = ['bash', '-c', 'exec "$@" 2>/dev/full', 'bash', ...BUILT];
  const server = await launch([...serveFlags(scratchFolder()), '--log-level', 'info'], { command });
  onTestFinished(() => server.kill());
  expect((await server.get('/healthz')).status).toBe(200);
  expect(await server.kill('SIGTERM')).toBe(0);
});

test('a system that SQLite has no build for gets one line from each command', () => {
  const pretend = join(scratchFolder(), 'pretend.cjs');
  writeFileSync(
    pretend,
    "Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } });",
  );
  const env = { NODE_OPTIONS: `--require=${pretend}` };
  for (const args of [serveFlags(scratchFolder()), ['backup', 'x.db'], ['copy']]) {
    expect(muster(args, { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot load SQLite: .* Windows on ARM\. .*\n$/),
    });
  }
});

test('a key file that Windows saved as UTF-16 is read', async () => {
  const [data, token] = [scratchFolder(), 'a-key-from-powershell'];
  writeFileSync(join(data, 'operator.key'), `\ufeff${token}\r\n`, 'utf16le');
  expect((await (await start(data)).call('GET', 'operator/overview', { token })).status).toBe(200);
});

test("the Dockerfile's health check asks the port that the server was given", async () => {
  const [, command] = /HEALTHCHECK CMD (.*)/.exec(readFileSync(`${ROOT}Dockerfile`, 'utf8'));
  const check = (env) =>
    promisify(execFile)(process.execPath, JSON.parse(command).slice(1), { env }).then(
      () => 0,
      ({ code }) => code,
    );
  const server = await serve(scratchFolder());
  onTestFinished(() => server.kill());
  const port = `${server.port}`;
  expect(await check({ PORT: port })).toBe(0);
  expect(await check({ PORT: 'overruled', MUSTER_PORT: port, MUSTER_HOST: '127.0.0.1' })).toBe(0);
  await server.kill();
  expect(await check({ PORT: port })).toBe(1);
});

onLinux('a server that a test leaves running ends with the process of that test', async () => {
  const script = `import { serve } from '${ROOT}e2e/support/muster.ts';
    console.log((await serve(process.argv[1])).pid);`;
  const args = ['--import=tsx', '--input-type=module', '--eval', script, scratchFolder()];
  const abandoning = spawn(process.execPath, args, { cwd: ROOT, env: cleanEnv });
  onTestFinished(() => void abandoning.kill());
  const pid = Number(await once(abandoning.stdout, 'data'));
  const isRunning = () => /\) [^Z] /.test(spawnSync('cat', [`/proc/${pid}/stat`]).stdout);
  expect(isRunning()).toBe(true);
  abandoning.kill('SIGKILL');
  await expect.poll(isRunning).toBe(false);
});
