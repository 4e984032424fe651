import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../cluster/services.ts';
import { endWithThisProcess } from '../support/child-processes.ts';
import { ROOT } from '../support/muster.ts';

/** A real nginx on loopback. `configFor` gives the inside of its `http` block. */
export async function runNginx(configFor, readyPath) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'muster-nginx-')), await freePort()];
  // Started as root, its workers are another user.
  chmodSync(folder, 0o755);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
    http { access_log off; ${scratch.join(' ')} ${configFor(`127.0.0.1:${port}`)} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env,
    stdio: 'inherit',
  });
  await once(nginx, 'spawn').catch(() => {
    throw new Error('This test needs nginx. On Debian: apt-get install nginx-light');
  });
  endWithThisProcess(nginx, 'SIGTERM');
  const exited = once(nginx, 'exit');
  const status = () =>
    fetch(`http://127.0.0.1:${port}${readyPath}`).then(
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

/** Runs the `location` block that the hosting page shows. */
export function startNginx(serverPort, { passesUpgrade }) {
  const [, example] = /```nginx\n([^]*?)```/.exec(readFileSync(`${ROOT}docs/hosting.md`, 'utf8'));
  const location = example
    .replace('127.0.0.1:3000', `127.0.0.1:${serverPort}`)
    .replace(/^.*proxy_set_header (Upgrade|Connection).*\n/gm, (line) =>
      passesUpgrade ? line : '',
    );
  const site = (address) => `server { listen ${address}; ${location} location / { return 418; } }`;
  return runNginx(site, '/muster/healthz');
}
