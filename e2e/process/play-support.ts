import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { startMuster } from '../support/muster.ts';

/** A folder with these files, and a function that starts `muster play` in it. */
export function playFolder(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const play = (args, env) => {
    const run = startMuster(['play', ...args], { cwd, env });
    onTestFinished(() => void run.child.kill());
    return run;
  };
  return { play, cwd };
}

export async function openMatch(server, settings, name = 'Host') {
  const host = await server.player(name);
  const { matchId, invite } = await host.must('match:create', {
    game: 'armies',
    tickMs: 10,
    ...settings,
  });
  const link = `${server.url}/m/${matchId}${invite ? `?invite=${invite}` : ''}`;
  return { host, matchId, link };
}

export const program = (file) => `"${process.execPath}" "${file}"`;
