import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { ROOT, cleanEnv, serve } from '../support/muster.ts';

test('the script in the protocol page plays a match', async () => {
  const server = await serve(scratchFolder());
  onTestFinished(() => server.kill());
  const [, script] = /```js\n([^]*?)```/.exec(readFileSync(`${ROOT}docs/protocol.md`, 'utf8'));
  const args = ['--input-type=module', '--eval', script, 'script', server.url];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: ROOT,
    env: cleanEnv,
  });
  expect(stdout).toMatch(/^1 \[[^]*reason: 'elimination' }\n$/);
});
