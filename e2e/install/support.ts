import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { cleanEnv, launch, ROOT } from '../support/muster.ts';

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: cleanEnv, encoding: 'utf8', stdio: 'pipe' });

/** Copies the working tree as a fresh clone would have it: nothing installed and nothing built. */
export function freshClone() {
  const clone = scratchFolder();
  const files = run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  return clone;
}

export async function expectItServesTheGame(command, cwd) {
  const server = await launch(['--host', '127.0.0.1', '--port', '0'], { command, cwd });
  onTestFinished(() => server.kill('SIGTERM'));
  const [, script] = /src="\.(\/assets\/[^"]+)"/.exec(await (await server.get('/')).text());
  expect((await server.get(script)).status).toBe(200);
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  expect((await ana.phase(matchId, 'finished')).outcome.winner).toBe(0);
}

export function installGlobally(...source) {
  const prefix = scratchFolder();
  run(prefix, 'npm', 'install', '--global', '--prefix', prefix, '--engine-strict', ...source);
  return [join(prefix, 'bin/muster')];
}
