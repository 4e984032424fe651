import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { recording, SILENT, workplace } from '../support/towers-bots.ts';

test.concurrent(
  'each pair plays once, for a table and logs',
  async ({ expect, onTestFinished }) => {
    const { start, cwd, read } = workplace(onTestFinished);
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
    const { start, read } = workplace(onTestFinished);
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

test.concurrent.for([
  [['a'], 'A league needs at least two bots.'],
  [['--format', 'c=classic', 'a', 'b'], '--format needs one of the bots'],
])('refuses %j', async ([args, words], { expect, onTestFinished }) => {
  const run = await workplace(onTestFinished).start(['league', ...args]).ended;
  expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
});
