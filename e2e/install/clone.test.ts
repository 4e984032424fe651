import { readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { expectItServesTheGame, freshClone, installGlobally, run } from './support.ts';

test('the start script alone installs, builds and serves', async () => {
  await expectItServesTheGame([process.execPath, 'scripts/start.js'], freshClone());
});

test('the package from npm pack serves the game, and holds the API documents', async () => {
  const [clone, folder] = [freshClone(), scratchFolder()];
  run(clone, 'npm', 'pack', '--pack-destination', folder);
  const command = installGlobally(join(folder, readdirSync(folder)[0]));
  await expectItServesTheGame(command, scratchFolder());

  const requireInstalled = createRequire(realpathSync(command[0]));
  expect(requireInstalled('muster/openapi.json').paths).toHaveProperty(['/api/players']);
  expect(requireInstalled('muster/asyncapi.json').channels).toHaveProperty(['match:create']);
});
