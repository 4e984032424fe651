import { threadId } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { armies } from '../../shared/games/armies/game.ts';
import * as functions from './testing/worker-functions.ts';
import { MAX_WAITING, WorkerModule } from './worker-pool.ts';

const worker = new WorkerModule('server/lib/testing/worker-functions', functions);
const [urgent, background] = [{ priority: 'urgent' }, { priority: 'background' }] as const;
const sharedNumber = () => new Int32Array(new SharedArrayBuffer(4));

test('a registered game is used in a worker, and any other in this thread', async () => {
  const there = await worker.run('describeGame', [armies, 3], urgent);
  expect(there.tickMs).toBe(armies.tickMs(3));
  expect(there.threadId).not.toBe(threadId);
  const here = await worker.run('describeGame', [{ ...armies, tickMs: () => 7 }, 3], urgent);
  expect(here).toEqual({ tickMs: 7, threadId });
});

test('a refusal keeps its code, and a module that cannot be loaded rejects each call', async () => {
  await expect(worker.run('refuse', [], urgent)).rejects.toMatchObject({
    info: { code: 'ERR_NOT_FOUND', values: { detail: 'there is no such thing' } },
  });
  const missing = new WorkerModule('server/missing', functions);
  await expect(missing.run('refuse', [], urgent)).rejects.toThrow('missing');
  await expect(missing.run('refuse', [], urgent)).rejects.toThrow('missing');
});

test('a call that is no longer needed is not run', async () => {
  const counter = sharedNumber();
  const options = { ...urgent, isNeeded: () => false };
  await expect(worker.run('count', [counter], options)).rejects.toThrow('called off');
  expect(counter[0]).toBe(0);
});

test("one owner's many calls do not hold up another's", async () => {
  const started = new Set();
  const call = (name, owner) =>
    worker.run('count', [sharedNumber()], { ...urgent, owner, isNeeded: () => started.add(name) });
  await Promise.all([call('a1', 'Ana'), call('a2', 'Ana'), call('a3', 'Ana'), call('b', 'Bob')]);
  expect([...started]).toEqual(['a1', 'b', 'a2', 'a3']);
});

test('one owner cannot fill the queue', async () => {
  const countFor = (owner) => worker.run('count', [sharedNumber()], { ...background, owner });
  const flood = Promise.allSettled(Array.from({ length: 1000 }, () => countFor('Ana')));
  await expect(countFor('Bob')).resolves.toBe(0);
  expect((await flood).at(-1).reason.info.code).toBe('ERR_UNAVAILABLE');
  await expect(countFor('Ana')).resolves.toBe(0);
});

test('background work is refused when its queue is full, and urgent work still runs', async () => {
  const flag = sharedNumber();
  const calls = Array.from({ length: MAX_WAITING.background + 5 }, () =>
    worker.run('waitFor', [flag], background),
  );
  const settled = Promise.allSettled(calls);
  await expect(calls.at(-1)).rejects.toMatchObject({ info: { code: 'ERR_UNAVAILABLE' } });
  await expect(worker.run('count', [sharedNumber()], urgent)).resolves.toBe(0);

  Atomics.store(flag, 0, 1);
  Atomics.notify(flag, 0);
  const done = (await settled).filter(({ status }) => status === 'fulfilled');
  expect(done.length).toBeGreaterThanOrEqual(MAX_WAITING.background);
  await expect(worker.run('count', [sharedNumber()], background)).resolves.toBe(0);
});
