import { describe, test } from 'vitest';
import { readReplay, verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { ROOT, serve } from '../support/muster.ts';
import { onLine, SILENT, tempWorkspace } from '../support/towers-bots.ts';

const FAIR = ['--rules', 'fair', '--tick-ms', '10', '--seconds', '10'];
const EXAMPLE = `"${process.execPath}" "${ROOT}examples/towers/bot.js"`;
/** A bot that exits at a time of 0, as some do. It saves the states that it reads. */
const QUITS_AT_ZERO = `tee seen | (${onLine('TIME 0', 'exit')})`;

const timesIn = (states) =>
  [...states.matchAll(/^TIME (.*)$/gm)]
    .map(([, time]) => Number(time))
    .filter((time, index, times) => time !== times[index - 1]);

const downFrom = (first, last) => Array.from({ length: first - last + 1 }, (_, n) => first - n);

describe.concurrent('bots written for standard rules, under fair rules', () => {
  test('the judge sends a time of 0 only at the end of overtime', async ({
    expect,
    onTestFinished,
  }) => {
    const { start, read } = tempWorkspace(onTestFinished);
    const args = ['judge', '-1', 'Ana', '-2', 'Bob', ...FAIR, '--log', 'match.json'];
    const { status, stdout, stderr } = await start([...args, QUITS_AT_ZERO, SILENT]).ended;
    expect([status, stderr]).toEqual([0, 'Card choose success\nCard choose success\nTie\n']);
    expect(stdout).toContain('A tie on tower health, 300 to 300, at tick 400, towers 0:0.');
    expect(stdout).toContain('in the standard format');
    expect(timesIn(read('seen'))).toEqual([...downFrom(9, 1), ...downFrom(30, 0)]);
    expect(verifyReplay(readReplay(read('match.json')).value, games).ok).toBe(true);
  });

  test('the example plays on a server, and wins on tower health', async ({
    expect,
    onTestFinished,
  }) => {
    const { start, cwd } = tempWorkspace(onTestFinished);
    const server = await serve(cwd, 0, ['--no-limits']);
    onTestFinished(() => server.kill());
    const host = await server.player('Host');
    const tower = { hp: 100_000, damage: 0, range: 0, period: 1 };
    const rules = {
      preset: 'fair',
      seconds: 10,
      startMana: 10,
      towers: { side: tower, main: tower },
    };
    const { matchId } = await host.must('match:create', { game: 'towers', rules, tickMs: 10 });
    await host.must('match:submit', { matchId, loadout: '1 2 3 4 5 6 7 8' });
    const run = await start(['play', `${server.url}/m/${matchId}`, '--bot', EXAMPLE]).ended;
    expect(run).toEqual({
      status: 0,
      stdout: expect.stringMatching(/Terminal bot wins on tower health, 300 to 2\d\d\./),
      stderr: '',
    });
  });
});
