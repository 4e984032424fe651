import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { ROOT, serve } from '../support/muster.ts';
import { DECK, onEachState, onLine, recording, SILENT } from '../support/towers-bots.ts';
import { withGrandchild, tempWorkspace } from '../support/towers-bots.ts';

const SETTINGS = { game: 'towers', rules: { preset: 'standard', seconds: 10 }, tickMs: 10 };
const LONG = { rules: 'standard', tickMs: 100 };
const EXAMPLE = `"${process.execPath}" "${ROOT}examples/towers/bot.js"`;
const loadout = '1 2 3 4 5 6 7 8';

let server, removeData;
beforeAll(async () => {
  server = await serve(tempWorkspace((remove) => (removeData = remove)).cwd, 0, ['--no-limits']);
});
afterAll(async () => {
  await server.kill();
  removeData();
});

async function openMatch(settings) {
  const host = await server.player('Host');
  const { matchId } = await host.must('match:create', { ...SETTINGS, ...settings });
  await host.must('match:submit', { matchId, loadout });
  return { host, matchId, link: `${server.url}/m/${matchId}` };
}

const inputsOf = async (matchId) => (await server.read(`matches/${matchId}/replay`)).inputs;

describe.concurrent('muster play with a Towers bot', () => {
  test('mirrors seat 1, and sends only what can succeed', async ({ expect, onTestFinished }) => {
    const { start, read, pids, survivors } = tempWorkspace(onTestFinished);
    const { link, matchId } = await openMatch({ tickMs: 20 });
    const bot = withGrandchild(`tee seen | (${onEachState('echo 1 3 9 40 1 3 19 2 0')})`);
    const { stdout, ...rest } = await start(['play', link, '--bot', bot]).ended;
    expect(rest).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^Time 0:00: [\d |]+\nA draw when time runs out, 0:0\.\n$/m);
    expect(stdout.match(/^Time/gm).length).toBeLessThanOrEqual(11);
    expect(read('seen')).toMatch(
      /^BEGIN\nTIME \d\nMANA \d+\nDECK 5 3 9 C\nTOWER 4 100\n[^]*FRIEND 3/,
    );
    const sent = (await inputsOf(matchId)).map(([, , input]) => JSON.stringify(input));
    expect(new Set(sent)).toEqual(new Set(['{"card":"3","row":19,"column":49}']));
    expect(pids()).toHaveLength(2);
    await expect.poll(survivors).toEqual([]);
  });

  test('resigns each game in which it crashes', async ({ expect, onTestFinished }) => {
    const { host, link, matchId } = await openMatch({ ...LONG, bestOf: 3 });
    const run = tempWorkspace(onTestFinished).start([
      'play',
      link,
      '--bot',
      onLine('END', 'exit 3'),
    ]);
    const { series } = await host.phase(matchId, 'finished');
    await host.must('match:submit', { matchId: series.nextId, loadout });
    expect(await run.ended).toEqual({
      status: 1,
      stdout: expect.stringContaining('Host wins by resignation. Host takes the series 2:0.'),
      stderr: 'The bot exited with status 3, so it resigns this game.\n'.repeat(2),
    });
  });

  test('joins its running battle, in the format asked for', async ({ expect, onTestFinished }) => {
    const { start, read, cwd } = tempWorkspace(onTestFinished);
    const { host, link, matchId } = await openMatch(LONG);
    const guest = await server.player('Guest');
    await guest.must('match:join', { matchId });
    await guest.must('match:submit', { matchId, loadout });
    await host.tick(matchId, 1);
    writeFileSync(join(cwd, 'me.json'), JSON.stringify(host.player));
    const bot = `${DECK}; echo 1 3 19 2; cat >seen`;
    const run = start(['play', link, '--player', 'me.json', '--format', 'classic', '--bot', bot]);
    await guest.until(() => guest.snapshots.at(-1)?.view.units.length);
    await expect.poll(() => read('seen')).toMatch(/^\d+ \d+ 1 2 3 4\n#{52}\n/);
    await guest.must('match:leave', { matchId });
    expect(await run.ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('plays a quick match with the JavaScript example', async ({ expect, onTestFinished }) => {
    const rival = await server.player('Rival');
    await rival.must('queue:join', { game: 'towers' });
    const run = tempWorkspace(onTestFinished).start([
      'play',
      server.url,
      '--game',
      'towers',
      '--bot',
      EXAMPLE,
    ]);
    const { id: matchId } = await rival.until(() => rival.last('match'));
    await rival.must('match:submit', { matchId, loadout });
    await rival.until(() => rival.snapshots.at(-1)?.view.units.length);
    await rival.must('match:leave', { matchId });
    expect((await run.ended).stdout).toContain('Terminal bot wins by resignation.');
  });

  test('plays a tournament, which a crash does not hold up', async ({ expect, onTestFinished }) => {
    const { start, read } = tempWorkspace(onTestFinished);
    const organiser = await server.player('Organiser');
    const settings = { ...SETTINGS, name: 'Cup', format: 'single', bestOf: 1, breakSeconds: 0 };
    const { tournamentId } = await organiser.must('tournament:create', settings);
    const runs = Object.entries({ Ana: recording('>seen'), Bob: SILENT, Crash: DECK }).map(
      ([name, bot]) =>
        start(['play', `${server.url}/t/${tournamentId}`, '--name', name, '--bot', bot]),
    );
    for (const { output } of runs) await expect.poll(() => output.stdout).toContain('Entered Cup.');
    await organiser.must('tournament:start', { tournamentId });
    const ends = await Promise.all(runs.map(({ ended }) => ended));
    expect(ends.map(({ status }) => status)).toEqual([0, 0, 1]);
    expect(ends[2].stdout).toMatch(/(Ana|Bob) wins the tournament\. You are number [23] of 3\.\n$/);
    expect(read('seen')).toContain('BEGIN\n');
  });

  test('frees its seat after a bad deck', async ({ expect, onTestFinished }) => {
    const { link } = await openMatch();
    const run = await tempWorkspace(onTestFinished).start(['play', link, '--bot', 'echo 1 1'])
      .ended;
    expect([run.status, run.stderr]).toEqual([
      1,
      'The bot sent a bad deck: card 1 (Knight) is in the deck twice.\n',
    ]);
    expect((await server.match(link.split('/').at(-1))).seats[1]).toBe(null);
  });

  test('a Towers bot in a match of Armies is told to add --game', async ({
    expect,
    onTestFinished,
  }) => {
    const run = await tempWorkspace(onTestFinished).start([
      'play',
      server.url,
      '--house',
      'easy',
      '--bot',
      DECK,
    ]).ended;
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('Add --game towers.') });
  });

  test('--army warns that a deck alone never deploys', async ({ expect, onTestFinished }) => {
    const { start, cwd } = tempWorkspace(onTestFinished);
    writeFileSync(join(cwd, 'deck.txt'), loadout);
    const run = await start(['play', (await openMatch()).link, '--army', 'deck.txt']).ended;
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('never deploy') });
  });
});
