import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import * as limits from '../../server/lib/limits.ts';
import { scratchFolder } from '../../server/testing/server.ts';
import { BUDGET, fight } from '../../shared/games/armies/index.ts';
import { ROOT, cleanEnv, serve } from '../support/muster.ts';

const exampleIn = (page, index = 0) =>
  [...readFileSync(`${ROOT}docs/${page}`, 'utf8').matchAll(/```js\n([^]*?)```/g)][index][1];

async function runExample(page, index) {
  const server = await serve(scratchFolder());
  onTestFinished(() => server.kill());
  const args = ['--input-type=module', '--eval', exampleIn(page, index), 'script', server.url];
  const ended = promisify(execFile)(process.execPath, args, { cwd: ROOT, env: cleanEnv });
  onTestFinished(() => void ended.child.kill());
  return { server, ended };
}

test('the script in the protocol page plays a match', async () => {
  const { ended } = await runExample('protocol.md');
  expect((await ended).stdout).toMatch(/^1 \[[^]*reason: 'elimination' }\n$/);
});

test('the bot of twenty lines plays a quick match, and counters the army that it met', async () => {
  expect(exampleIn('bots.md').trim().split('\n').length).toBeLessThanOrEqual(20);
  const { server, ended } = await runExample('bots.md');
  const rival = await server.player('Rival');
  await rival.must('queue:join', { game: 'armies', bestOf: 3 });
  const loadout = 'A sword shield\nB wand\nC crossbow\nD rock';
  const winners = [];
  for (let matchId = (await rival.until(() => rival.last('match'))).id; matchId;) {
    await rival.must('match:submit', { matchId, loadout });
    const { setup, seats } = await rival.phase(matchId, 'running');
    winners.push(seats[fight(...setup.armies, BUDGET).winner].name);
    // A quick match runs at a pace for people, so the test does not wait for its end.
    await rival.must('match:leave', { matchId });
    matchId = (await rival.phase(matchId, 'finished')).series.nextId;
  }
  expect(winners).toEqual(['Rival', 'Counterpunch']);
  expect((await ended).stdout).toBe('Won the last game\n');
});

test('the bot in the section on turns plays a campaign to its end', async () => {
  const { ended } = await runExample('bots.md', 1);
  expect((await ended).stdout).toMatch(/^Battles won: [0-3]:[0-3]\n$/);
});

test('the table of limits gives every limit of the server at its true value', () => {
  const rows = readFileSync(`${ROOT}docs/hosting.md`, 'utf8').matchAll(
    /^\|.*\| +([\d,]+) +\| +`(\w+)` +\|$/gm,
  );
  const listed = Object.fromEntries(
    [...rows].map(([, value, name]) => [name, Number(value.replaceAll(',', ''))]),
  );
  const fixed = Object.entries(limits).filter(([name]) => name.startsWith('MAX_'));
  expect(listed).toEqual({ ...Object.fromEntries(fixed), ...limits.DEFAULT_LIMITS });
});

test('every link in the packaged pages leads to something in the package', async () => {
  const list = ['pack', '--dry-run', '--json', '--ignore-scripts'];
  const { stdout } = await promisify(execFile)('npm', list, { cwd: ROOT, env: cleanEnv });
  const packed = JSON.parse(stdout)[0].files.map(({ path }) => path);
  const links = packed
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(ROOT + page, 'utf8').matchAll(/(?:\]\(|src=")(?!\w+:)([^#)"\s]+)/g)].map(
        ([, link]) => ({ page, target: posix.join(posix.dirname(page), link) }),
      ),
    );
  const isPacked = (target) =>
    packed.some((path) => `${path}/`.startsWith(posix.join(target, '/')));
  expect(links).toContainEqual({ page: 'README.md', target: 'docs/hosting.md' });
  expect(links.filter(({ target }) => !isPacked(target))).toEqual([]);
});
