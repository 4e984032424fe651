import { expect, onTestFinished, test } from 'vitest';
import { WorkerPool } from './worker-pool.ts';

function poolOf(module) {
  const pool = new WorkerPool(module, console);
  onTestFinished(() => pool.stop());
  return pool;
}

test('a module that cannot be loaded rejects each task, and the process lives on', async () => {
  const pool = poolOf('server/missing');
  await expect(pool.run(1, () => true)).rejects.toThrow('missing');
  await expect(pool.run(2, () => true)).rejects.toThrow('missing');
});

test('a task that is no longer needed is not run', async () => {
  await expect(poolOf('server/missing').run(1, () => false)).resolves.toBeUndefined();
});
