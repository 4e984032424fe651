import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { narrate, readRun } from '../../shared/games/impostor/index.ts';
import { RUN } from '../../shared/games/impostor/testing/runs.ts';
import { muster, startMuster } from '../support/muster.ts';

test('muster impostor reads stdin or a file, and prints all of a long output', () => {
  const text = RUN.replace('\n2 12_', '\n200 12_');
  const printed = { status: 0, stdout: [...narrate(readRun(text).value)].join(''), stderr: '' };
  const file = join(scratchFolder(), 'run.txt');
  writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(muster(['impostor'], { input: text })).toEqual(printed);
  expect(muster(['impostor', file])).toEqual(printed);
});

test('an input error prints nothing but its line and cause', () => {
  expect(muster(['impostor'], { input: RUN.replace('1_1', '1_x') })).toEqual({
    status: 1,
    stdout: '',
    stderr:
      "line 9: expected the string of Decoder 'Ben' in cycle 3 (such as 12_-5_30), but found '1_x'\n",
  });
});

test('inputs after the last cycle get a warning, and the run goes ahead', () => {
  expect(muster(['impostor'], { input: `${RUN.trimEnd()}\n4 1_2` })).toEqual({
    status: 0,
    stdout: muster(['impostor'], { input: RUN }).stdout,
    stderr: "line 10: ignored everything from '4' on, which comes after cycle 3, the last\n",
  });
});

test('a matrix too large for any memory streams until its reader leaves', async () => {
  const { child, output, ended } = startMuster(['impostor']);
  onTestFinished(() => void child.kill());
  child.stdin.end(RUN.replace('\n2 12_', '\n1000000000000 12_'));
  while (output.stdout.length < 200_000) await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(output.stdout).toContain('output:\n10000000000001 9999999999991 ');
});
