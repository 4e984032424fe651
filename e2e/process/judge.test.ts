import { execFile } from 'node:child_process';
import { closeSync, copyFileSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, test } from 'vitest';
import { renderMock } from '../../server/judge/testing/render-mock.ts';
import { readReplay, verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { ROOT } from '../support/muster.ts';
import { DECK, onEachState, onLine, recording, SILENT } from '../support/towers-bots.ts';
import { withGrandchild, tempWorkspace } from '../support/towers-bots.ts';

const NAMES = ['judge', '-1', 'Ana', '-2', 'Bob'];
const SHORT = [...NAMES, '--tick-ms', '10', '--seconds', '10'];
const CHOSEN = 'Card choose success\n';
const BOTH = CHOSEN + CHOSEN;
const FAIL = 'Card choose fail\n';
const P1_FAULT = 'Player 1 fault\nPlayer 2 win\n';
const P2_FAULT = 'Player 2 fault\nPlayer 1 win\n';
const BOTH_FAULT = 'Player 1 fault\nPlayer 2 fault\nTie\n';
const MUTE = 'sleep 100';

function verified(text) {
  const replay = readReplay(text).value;
  const result = verifyReplay(replay, games);
  if (!result.ok) throw new Error(result.error.message);
  return replay;
}

describe.concurrent('verdicts', () => {
  test.for([
    ['a deck without a newline', `printf '1 2 3 4 5 6 7 8 '; ${MUTE}`, SILENT, `${BOTH}Tie\n`],
    ['a bad deck', SILENT, `echo 1 1; ${MUTE}`, CHOSEN + FAIL + P2_FAULT],
    ['no deck from player 1', MUTE, SILENT, `${CHOSEN}timeout\n${FAIL}${P1_FAULT}`],
    ['no deck from player 2', SILENT, MUTE, `${CHOSEN}timeout\n${P2_FAULT}`],
    ['no such programs', './missing', './missing', FAIL + BOTH_FAULT],
    ['a crash', onLine('TIME 9', 'kill -KILL $$'), SILENT, BOTH + P1_FAULT],
    ['an early exit', SILENT, onLine('TIME 9', 'exit'), BOTH + P2_FAULT],
    ['two exits', DECK, DECK, BOTH + BOTH_FAULT],
    ['an exit in the last second', onLine('TIME 0', 'exit 3'), SILENT, `${BOTH}Tie\n`],
    ['a wrong command', onEachState('echo 7'), SILENT, `${BOTH}Interact fail\nTie\n`],
  ])('%s', async ([, first, second, stderr], { expect, onTestFinished }) => {
    const { start, read } = tempWorkspace(onTestFinished);
    // A fault ends the match at once, so a slow pace costs nothing and gives the bot time.
    const pace = /fault/.test(stderr) ? ['--tick-ms', '100'] : [];
    const run = await start([...SHORT, ...pace, '--log', 'log.json', first, second]).ended;
    expect(run).toMatchObject({ stderr, status: stderr.endsWith('2 win\n') ? 1 : 0 });
    expect(verified(read('log.json')).outcome.reason).toBe(/fault/.test(stderr) ? 'fault' : 'time');
  });

  test.for([
    ['-r', DECK, 0, CHOSEN, /chose 5 3 9 C 1 2 4 6 in \d+ ms/],
    ['-r', 'echo 1 X', 1, FAIL, /there is no card 'X'/],
    ['-i', onEachState('echo 0'), 0, `${CHOSEN}Interact success\n`, /responded in [\d.]+ ms/],
    ['-i', onEachState('echo 2'), 1, `${CHOSEN}Interact fail\n`, /other than 0 or 1/],
    ['-i', SILENT, 1, `${CHOSEN}Interact fail\n`, /within a second/],
  ])(
    'a test with -r or -i: case %#',
    async ([flag, bot, status, stderr, words], { expect, onTestFinished }) => {
      const run = await tempWorkspace(onTestFinished).start([...NAMES, flag, bot]).ended;
      expect(run).toEqual({ status, stderr, stdout: expect.stringMatching(words) });
    },
  );

  test.for([
    [['--log', 'no/log.json'], 'Cannot write no/log.json: no such file or folder.'],
    [['--tick-ms', '5'], "--tick-ms needs a whole number from 10 to 100, not '5'."],
    [['--rules', 'x'], "--rules: no rules 'x'; Towers has: standard, classic, fair."],
    [['--render', 'x'], "--render needs a URL such as http://localhost:3001, not 'x'."],
  ])('a bad flag starts no bot: case %#', async ([flags, error], { expect, onTestFinished }) => {
    const { start, cwd } = tempWorkspace(onTestFinished);
    const run = await start([...NAMES, ...flags, 'touch ran', SILENT]).ended;
    expect(run).toEqual({ status: 1, stdout: '', stderr: `${error}\n` });
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });
});

describe.concurrent('a match', () => {
  test('mirrors player 2, and logs only what succeeded', async ({ expect, onTestFinished }) => {
    const { start, read, cwd } = tempWorkspace(onTestFinished);
    const script = `#!/bin/sh\n${DECK}; echo 1 C 9 9 1 3 19 2; cat >second`;
    writeFileSync(join(cwd, 'my bot'), script, { mode: 0o755 });
    const first = `${DECK}; echo 1 5 1 40 1 5 1 2 0; cat >first`;
    const flags = ['-m', '-e', '--p1-format', 'classic', '--log', 'log.json'];
    const { stdout, stderr } = await start([...SHORT, ...flags, first, 'my bot']).ended;
    expect(stderr).toBe(`${BOTH}Interact success\nTie\n`);
    expect(stdout).toContain('1 5 1 40\n1 5 1 2\n0\n');
    expect(stdout.match(/^Time 0:0\d/gm)).toHaveLength(100);
    expect(read('first')).toMatch(/^9 \d \d 3 9 19\n#{52}\n/);
    expect(read('second')).toContain('FRIEND 3 AT 19,2 HP 100\n');
    expect(verified(read('log.json')).inputs.toSorted((a, b) => a[1] - b[1])).toEqual([
      [expect.any(Number), 0, { card: '5', row: 1, column: 2 }],
      [expect.any(Number), 1, { card: '3', row: 19, column: 49 }],
    ]);
  });

  test('withstands bots that flood and never read', async ({ expect, onTestFinished }) => {
    const flooder = `${DECK}; yes Player 2 win >&2 & cat /dev/zero`;
    const args = [...SHORT, '--rules', 'classic', `${DECK}; yes 1 5 9 20`, flooder];
    const env = { NODE_OPTIONS: '--max-old-space-size=48' };
    const { stdout, ...rest } = await tempWorkspace(onTestFinished).start(args, env).ended;
    expect(rest).toEqual({ status: 0, stderr: `${BOTH}Interact success\nTie\n` });
    expect(stdout).toMatch(/^\[Bob\] Player 2 win$[^]*The rest is left out/m);
    expect(stdout.length).toBeLessThan(20_000);
  });

  test('is won by the C++ example against an idle bot', async ({ expect, onTestFinished }) => {
    const { start, read, cwd } = tempWorkspace(onTestFinished);
    await promisify(execFile)('g++', ['-o', 'bot', `${ROOT}examples/towers/bot.cpp`], { cwd });
    const flags = ['--tick-ms', '10', '--seconds', '60', '--seed', '1', '--log', 'log.json'];
    const { status, stdout } = await start([...NAMES, ...flags, SILENT, 'bot']).ended;
    expect(stdout.match(/\w+ never deployed.*/g)).toEqual([
      expect.stringMatching(/^Ana .* standard format; see --p1-format/),
    ]);
    expect([status, verified(read('log.json')).concession]).toEqual([1, null]);
  });

  test.runIf(process.platform === 'linux')(
    'is lost by a program that is still being written',
    async ({ expect, onTestFinished }) => {
      const { start, cwd } = tempWorkspace(onTestFinished);
      copyFileSync('/bin/sh', join(cwd, 'bot'));
      const held = openSync(join(cwd, 'bot'), 'r+');
      onTestFinished(() => closeSync(held));
      expect(await start([...SHORT, SILENT, 'bot']).ended).toMatchObject({
        stderr: CHOSEN + P2_FAULT,
      });
    },
  );

  test.runIf(process.platform === 'linux')(
    'kills a process that has left its process group',
    async ({ expect, onTestFinished }) => {
      const { start, pids, survivors } = tempWorkspace(onTestFinished);
      const wrapped = `timeout 100 sh -c '${withGrandchild(`${DECK}; wait`)}'; true`;
      expect((await start([...NAMES, '-r', wrapped]).ended).status).toBe(0);
      expect(pids()).toHaveLength(2);
      await expect.poll(survivors).toEqual([]);
    },
  );

  test.for(['the end', 'a closed stdout', 'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'])(
    'leaves no process after %s',
    async (event, { expect, onTestFinished }) => {
      const { start, pids, survivors } = tempWorkspace(onTestFinished);
      const isSignal = event.startsWith('SIG');
      const bot = withGrandchild(`trap '' INT TERM HUP; ${DECK}; wait`);
      const { child, output, ended } = start([...(isSignal ? NAMES : SHORT), '-m', bot, bot]);
      if (event === 'a closed stdout') child.stdout.destroy();
      await expect.poll(() => output.stderr).toContain(BOTH);
      if (isSignal) child.kill(event);
      expect((await ended).stderr).toBe(isSignal ? BOTH : `${BOTH}Tie\n`);
      expect(pids()).toHaveLength(4);
      await expect.poll(survivors).toEqual([]);
    },
  );
});

describe.concurrent('--render', () => {
  test('posts each frame in order, and then the end', async ({ expect, onTestFinished }) => {
    const { url, posts } = await renderMock(onTestFinished);
    const flags = ['-1', 'A&B ü', '--render', `${url}/relay/`];
    await tempWorkspace(onTestFinished).start([...SHORT, ...flags, recording('seen'), SILENT])
      .ended;
    const query = '?p1=A%26B+%C3%BC&p2=Bob';
    expect(posts.map(({ url, body }) => [url, body.current_time ?? body.winner])).toEqual([
      ...Array.from({ length: 100 }, (_, index) => [
        `/relay/game_cmd${query}`,
        String(Math.floor((99 - index) / 10)),
      ]),
      [`/relay/game_end${query}`, 'Tie'],
    ]);
    expect(new Set(posts.map(({ body }) => body.match_id)).size).toBe(1);
  });

  test('posts an end after a fault', async ({ expect, onTestFinished }) => {
    const { url, posts } = await renderMock(onTestFinished);
    await tempWorkspace(onTestFinished).start([...SHORT, '--render', url, 'false', SILENT]).ended;
    expect(posts).toMatchObject([{ body: { winner: 'Bob', winner_seat: 'p2' } }]);
  });

  test.for([
    ['hangs up', (response) => response.destroy()],
    ['never answers', () => {}],
  ])('plays on if the server %s', async ([, reply], { expect, onTestFinished }) => {
    const { url } = await renderMock(onTestFinished, reply);
    const { start } = tempWorkspace(onTestFinished);
    const { stdout, ...rest } = await start([...SHORT, '--render', url, SILENT, SILENT]).ended;
    expect(rest).toEqual({ status: 0, stderr: `${BOTH}Tie\n` });
    expect(stdout.match(/^Warning: the render server/gm)).toHaveLength(1);
  });
});
