// A throwaway PostgreSQL and Redis on loopback ports.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { endWithThisProcess } from '../support/child-processes.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function find(program, debianPackage) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const found = [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ]
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (found) return found;
  throw new Error(
    `The cluster tests need ${program}, which is not on PATH. On Debian: apt-get install ${debianPackage}`,
  );
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A process that can be ended and started again on the same port. */
async function service({ command, args, options, readyText, stopSignal }) {
  let child, exited;
  const start = async () => {
    child = spawn(command, args, { ...options, env: { ...process.env, LC_ALL: 'C' } });
    endWithThisProcess(child, stopSignal);
    exited = once(child, 'exit');
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output = (output + text).slice(-4000);
          if (output.includes(readyText)) resolve(null);
        });
      }
      exited.then(() => reject(new Error(`${command} did not start: ${output}`)), reject);
    });
  };
  const stop = async () => {
    child.kill(stopSignal);
    await exited;
  };
  await start();
  return { start, stop, pid: () => child.pid };
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** `prepare` may put files in its folder, and gives more settings. */
export async function startPostgres(prepare = () => []) {
  const [initdb, command] = [find('initdb', 'postgresql'), find('postgres', 'postgresql')];
  const folder = mkdtempSync(join(tmpdir(), 'muster-postgres-'));
  const user = ordinaryUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const flags = ['-U', 'muster', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
  execFileSync(initdb, ['-D', folder, ...flags], options);
  const port = await freePort();
  const settings = ['unix_socket_directories=', 'max_connections=200', ...prepare(folder, user)];
  const { start, stop, pid } = await service({
    ...{ command, options, readyText: 'ready to accept connections' },
    args: [
      '-D',
      folder,
      '-h',
      '127.0.0.1',
      '-p',
      `${port}`,
      ...settings.flatMap((each) => ['-c', each]),
    ],
    // Like a crash: no checkpoint, and recovery from the log at the next start.
    stopSignal: 'SIGQUIT',
  });
  const remove = () => stop().then(() => rmSync(folder, { recursive: true, force: true }));
  return { url: `postgres://muster@127.0.0.1:${port}/postgres`, folder, start, stop, pid, remove };
}

export async function startRedis(flags = []) {
  const command = find('redis-server', 'redis-server');
  const port = await freePort();
  const { start, stop, pid } = await service({
    ...{ command, readyText: 'Ready to accept connections', stopSignal: 'SIGKILL' },
    args: ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', tmpdir(), ...flags],
  });
  return { url: `redis://127.0.0.1:${port}`, start, stop, pid };
}

/** Gives the address of the same database through a PgBouncer. */
export async function startPgBouncer(databaseUrl, poolMode) {
  const command = find('pgbouncer', 'pgbouncer');
  const [url, port] = [new URL(databaseUrl), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'muster-pgbouncer-'));
  const user = ordinaryUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const settings = [
    ...['[databases]', `* = host=127.0.0.1 port=${url.port} user=muster`, '[pgbouncer]'],
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = any', `pool_mode = ${poolMode}`, ''],
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const { stop } = await service({
    ...{ command, args: ['pgbouncer.ini'], options: { ...user, cwd: folder } },
    ...{ readyText: 'process up', stopSignal: 'SIGKILL' },
  });
  url.port = `${port}`;
  const remove = () => stop().then(() => rmSync(folder, { recursive: true, force: true }));
  return { url: url.href, remove };
}
