import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { expectItServesTheGame, freshClone, installGlobally, run } from './support.ts';

test('the start script alone installs, builds and serves', async () => {
  await expectItServesTheGame([process.execPath, 'scripts/start.js'], freshClone());
});

test('the package from npm pack serves the game', async () => {
  const [clone, folder] = [freshClone(), scratchFolder()];
  run(clone, 'npm', 'pack', '--pack-destination', folder);
  await expectItServesTheGame(
    installGlobally(join(folder, readdirSync(folder)[0])),
    scratchFolder(),
  );
});
