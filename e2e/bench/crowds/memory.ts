import { createMany } from './connections.ts';

const [FIRST, MORE] = [2000, 6000];

/** The growth from one crowd to a larger one, which leaves out what a process needs only once. */
export async function runMemory({ settings }, driver, server) {
  const { watch } = await driver.host(server.url, settings[0]);
  await createMany(FIRST, watch);
  const before = await server.memory();
  await createMany(MORE, watch);
  const after = await server.memory();
  const each = (read) => (read(after) - read(before)) / MORE / 1000;
  return {
    residentKb: each(({ rss }) => rss),
    heapKb: each(({ heapUsed, external }) => heapUsed + external),
  };
}
