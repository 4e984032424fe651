import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { cleanEnv, launch, ROOT } from '../support/muster.ts';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: cleanEnv, encoding: 'utf8', stdio: 'pipe' });

/** What a clone of the working tree would hold: nothing installed and nothing built. */
function freshClone() {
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

async function expectItServesTheGame(command, cwd) {
  const server = await launch(['--host', '127.0.0.1', '--port', '0'], { command, cwd });
  onTestFinished(() => server.kill('SIGTERM'));
  const [, script] = /src="\.(\/assets\/[^"]+)"/.exec(await (await server.get('/')).text());
  expect((await server.get(script)).status).toBe(200);
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  expect((await ana.phase(matchId, 'finished')).outcome.winner).toBe(0);
}

function expectItsTypesToWork(project) {
  const source = `import { games } from 'muster';
    import { fight, type Army } from 'muster/armies';
    import { connect } from 'muster/client';
    const army: Army = { units: [{ name: 'A', items: ['axe'] }] };
    console.log(games.current[0].id, fight(army, army).winner);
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
  expect(run(project, process.execPath, 'bot.mjs')).toBe('armies null\n');
}

function installGlobally(...source) {
  const prefix = scratchFolder();
  run(prefix, 'npm', 'install', '--global', '--prefix', prefix, '--engine-strict', ...source);
  return [join(prefix, 'bin/muster')];
}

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
