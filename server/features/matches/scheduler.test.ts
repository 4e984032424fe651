import { expect, onTestFinished, test, vi } from 'vitest';
import { nextPhase, Scheduler } from './scheduler.ts';

/** When each task runs, in ms from the start. */
function keptAt(dueTimes) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const [scheduler, start, times] = [new Scheduler(), performance.now(), []];
  for (const due of dueTimes)
    scheduler.at(start + due, () => times.push(performance.now() - start));
  vi.runAllTimers();
  return times;
}

test('tasks that are far apart run on time', () => {
  expect(keptAt([30, 10, 14, 20])).toEqual([10, 14, 20, 30]);
});

test('tasks that are close together share one timer, never early and under 4 ms late', () => {
  expect(keptAt([10, 11, 12, 13, 14, 15, 16])).toEqual([10, 14, 14, 14, 14, 18, 18]);
});

test.each([
  [100, 100, 2],
  [120, 100, 3],
  [10, 5, 1],
  [100, 1000, 16],
])('with ticks of %i ms, %i battles share %i phases', (intervalMs, battles, count) => {
  const phases = new Set();
  for (let earliest = 0.5; earliest < 1000; earliest++) {
    const first = nextPhase(earliest, intervalMs, battles);
    expect(first - earliest).toSatisfy((delayMs) => delayMs >= 0 && delayMs < 50);
    phases.add(first % intervalMs);
  }
  expect(phases.size).toBe(count);
});

test('long work is spread over turns of the event loop, earliest first', async () => {
  const [scheduler, order] = [new Scheduler(), []];
  const work = (name) => {
    order.push(name);
    setImmediate(() => order.push('turn'));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11);
  };
  for (const dueAt of [2, 1, 3]) scheduler.at(dueAt, () => work(dueAt));
  await expect.poll(() => order).toEqual([1, 'turn', 2, 'turn', 3, 'turn']);
});
