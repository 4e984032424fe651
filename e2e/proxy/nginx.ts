import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../support/muster.ts';

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A real nginx on loopback, running the `location` block that the hosting page shows. */
export async function startNginx(serverPort, { passesUpgrade }) {
  const [, example] = /```nginx\n([^]*?)```/.exec(readFileSync(`${ROOT}docs/hosting.md`, 'utf8'));
  const location = example
    .replace('127.0.0.1:3000', `127.0.0.1:${serverPort}`)
    .replace(/^.*proxy_set_header (Upgrade|Connection).*\n/gm, (line) =>
      passesUpgrade ? line : '',
    );
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'muster-nginx-')), await freePort()];
  // Started as root, its workers are another user.
  chmodSync(folder, 0o755);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
    http { access_log off; ${scratch.join(' ')} server { listen 127.0.0.1:${port}; ${location} location / { return 418; } } }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env,
    stdio: 'inherit',
  });
  await once(nginx, 'spawn').catch(() => {
    throw new Error('This test needs nginx. On Debian: apt-get install nginx-light');
  });
  const exited = once(nginx, 'exit');
  const status = () =>
    fetch(`http://127.0.0.1:${port}/muster/healthz`).then(
      ({ status }) => status,
      () => null,
    );
  const stop = async () => {
    nginx.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  await expect
    .poll(status)
    .toBe(200)
    .catch(async (error) => {
      await stop();
      throw error;
    });
  return { port, stop };
}
