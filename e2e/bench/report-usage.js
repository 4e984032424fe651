// Lets the parent of a forked server read its CPU and memory usage.
import { setTimeout as sleep } from 'node:timers/promises';

const readings = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async memory() {
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc();
      await sleep(100);
    }
    return process.memoryUsage();
  },
  exit: () => process.exit(),
};

export function reportUsage(url) {
  process.on('message', async (name) => process.send({ reading: await readings[name]() }));
  process.on('disconnect', () => process.exit());
  process.send({ reading: url });
}
