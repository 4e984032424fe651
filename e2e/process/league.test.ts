import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { DECK, recording, SILENT, tempWorkspace } from '../support/towers-bots.ts';

test.concurrent(
  'each pair plays once, for a table and logs',
  async ({ expect, onTestFinished }) => {
    const { start, cwd, read } = tempWorkspace(onTestFinished);
    const bots = { calm: SILENT, 'old\u001b[2J': SILENT, broken: 'echo 1 1' };
    for (const [name, script] of Object.entries(bots)) {
      writeFileSync(join(cwd, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
    }
    const { stdout, ...rest } = await start([
      ...['league', '--tick-ms', '10', '--seconds', '10', '--logs', 'logs'],
      ...Object.keys(bots),
    ]).ended;
    expect(rest).toEqual({ status: 0, stderr: '' });
    expect(stdout).not.toContain('\u001b');
    expect(stdout).toContain('[2/3] broken vs calm: broken sent a bad deck: card 1');
    expect(stdout.split('\n').slice(-5)).toEqual([
      'Rank  Points  Won  Tied  Lost  Faults  Bot',
      '   1       4    1     1     0       0  calm',
      '   1       4    1     1     0       0  old\\u001b[2J',
      '   3       0    0     0     2       2  broken',
      '',
    ]);
    expect(readdirSync(join(cwd, 'logs'))).toHaveLength(3);
    expect(JSON.parse(read('logs/1-calm-vs-old_2J.json')).ticks).toBe(100);
    expect((await start(['verify', 'logs/2-broken-vs-calm.json']).ended).stdout).toBe(
      'Verified: calm wins (fault) at tick 0.\n',
    );
  },
);

test.concurrent(
  'matches run side by side, in either format',
  async ({ expect, onTestFinished }) => {
    const { start, read } = tempWorkspace(onTestFinished);
    const old = recording('>seen');
    const flags = [
      '--tick-ms',
      '10',
      '--seconds',
      '10',
      '--jobs',
      '3',
      '--format',
      `${old}=classic`,
    ];
    const { stdout } = await start(['league', ...flags, old, SILENT, SILENT]).ended;
    expect(stdout).toMatch(/\[3\/3\][^]* #2\n.* #3\n$/);
    expect(read('seen')).toMatch(/^9 5 5 3 9 19\n/);
  },
);

test.concurrent(
  'each pair plays from both sides, for a CSV table and the stderr of a crash',
  async ({ expect, onTestFinished }) => {
    const { start, cwd, read } = tempWorkspace(onTestFinished);
    const bots = {
      '=1+1': `echo fine >&2; ${SILENT}`,
      'a;"b"': `${DECK}; read -r line; seq 200000 >&2; echo Segmentation fault >&2; exit 3`,
    };
    for (const [name, script] of Object.entries(bots)) {
      writeFileSync(join(cwd, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
    }
    const { stdout, ...rest } = await start([
      ...['league', '--rules', 'fair', '--both-sides', '--csv', 'table.csv'],
      ...['--crash-logs', 'out', '--logs', 'out', ...Object.keys(bots)],
    ]).ended;
    expect(rest).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^2 bots, fair rules.*\n\[1\/2] =1\+1 vs a.*\n\[2\/2] a;"b" vs =1/);
    expect(read('table.csv')).toBe(
      `\ufeffRank,Points,Won,Tied,Lost,Faults,Bot\r\n1,6,2,0,0,0,'=1+1\r\n2,0,0,0,2,2,"a;""b"""\r\n`,
    );
    const [first, second] = ['1-_1_1-vs-a_b_', '2-a_b_-vs-_1_1'];
    const kept = [`${first}.p2.stderr`, `${second}.p1.stderr`];
    expect(readdirSync(join(cwd, 'out'))).toEqual([
      `${first}.json`,
      kept[0],
      `${second}.json`,
      kept[1],
    ]);
    for (const name of kept) {
      expect(read(`out/${name}`)).toHaveLength(65_536);
      expect(read(`out/${name}`)).toMatch(/\n200000\nSegmentation fault\n$/);
    }
    const seedOf = (name) => JSON.parse(read(`out/${name}.json`)).seed;
    expect(seedOf(second)).toBe(seedOf(first));
  },
);

test.concurrent('what a bot said before a bad deck is kept', async ({ expect, onTestFinished }) => {
  const { start, read } = tempWorkspace(onTestFinished);
  const bots = ['echo why >&2; echo 1 1; cat', 'no-such-bot'];
  await start(['league', '--crash-logs', '.', ...bots]).ended;
  const match = '1-echo_why_2_echo_1_1_cat-vs-no_such_bot';
  expect(read(`${match}.p1.stderr`)).toBe('why\n');
  expect(read(`${match}.p2.stderr`)).toContain('not found');
});

test.concurrent.for([
  [['--csv', 'no/table.csv', 'a', 'b'], 'Cannot write no/table.csv: no such file or folder.'],
  [['--rules', 'nice', 'a', 'b'], '--rules: '],
  [['a'], 'A league needs at least two bots.'],
  [['--format', 'c=classic', 'a', 'b'], '--format needs one of the bots'],
])('refuses %j', async ([args, words], { expect, onTestFinished }) => {
  const run = await tempWorkspace(onTestFinished).start(['league', ...args]).ended;
  expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
});

test.concurrent('--csv does not overwrite a bot', async ({ expect, onTestFinished }) => {
  const { cwd, start, read } = tempWorkspace(onTestFinished);
  writeFileSync(join(cwd, 'a.sh'), 'exit');
  const run = await start(['league', '--csv', 'a.sh', 'b.sh', 'c.sh']).ended;
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('would overwrite') });
  expect(read('a.sh')).toBe('exit');
});
