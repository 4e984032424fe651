import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { ROOT } from '../support/muster.ts';
import { expectItServesTheGame, freshClone, installGlobally, run } from './support.ts';

function expectItsTypesToWork(project) {
  const source = `import { games } from 'muster';
    import { fight, type Army } from 'muster/armies';
    import { checkPurchases, openingResources, STANDARD } from 'muster/campaign';
    import { connect } from 'muster/client';
    const army: Army = { units: [{ name: 'A', items: ['axe'] }] };
    console.log(games.current[0].id, fight(army, army).winner);
    console.log(checkPurchases(army, { ...openingResources(STANDARD), gold: 3 }, STANDARD)?.code);
    // @ts-expect-error: a join needs its match
    export const wrong = async () => (await connect('')).request('match:join', {});`;
  writeFileSync(join(project, 'bot.mts'), source);
  run(
    project,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--module',
    'nodenext',
    '--strict',
    '--skipLibCheck',
    'bot.mts',
  );
  expect(run(project, process.execPath, 'bot.mjs')).toBe('armies null\nERR_BUDGET\n');
}

test('the package from a git URL serves the game, installed in a project or globally', async () => {
  const clone = freshClone();
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '-m',
    'Test',
  );
  const url = `git+${pathToFileURL(clone)}`;

  const project = scratchFolder();
  run(project, 'npm', 'install', '--prefix', project, url);
  await expectItServesTheGame([join(project, 'node_modules/.bin/muster')], project);
  expectItsTypesToWork(project);
  // Without the flag, npm links to its temporary clone of any git package that needs a build.
  await expectItServesTheGame(installGlobally('--install-links', url), scratchFolder());
});
