import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises';
import { KeyedMutex } from './keyed-mutex.ts';

const SLICE_MS = 4;
const MAX_REST_MS = 20;

/** All callers take turns, so that one turn of the event loop runs one slice however many wait. */
const slices = new KeyedMutex();

/** Runs a generator to its end on this thread, a few milliseconds at a time. */
export async function runInSlices<Value>(steps: Generator<unknown, Value>): Promise<Value> {
  for (;;) {
    const last = await slices.run('', async () => {
      await yieldToEventLoop();
      const endsAt = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < endsAt) step = steps.next();
      return step;
    });
    if (last.done) return last.value;
  }
}

/** Like `items.map(convert)`, where one item is quick and all of them may not be. */
export async function mapInSlices<Item, Value>(
  items: Item[],
  convert: (item: Item) => Value,
): Promise<Value[]> {
  if (items.length <= 1) return items.map(convert);
  function* convertEach(): Generator<void, Value[]> {
    const values: Value[] = [];
    for (const item of items) {
      values.push(convert(item));
      yield;
    }
    return values;
  }
  return runInSlices(convertEach());
}

const passes = new KeyedMutex();
let restsUntil = 0;

/**
 * For work that cannot be split and may outlast a slice. A rest as long as the work follows it,
 * since a tick with inputs needs several turns of the event loop to store them.
 */
export function runInOwnSlice<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return passes.run('', async () => {
    const restMs = restsUntil - performance.now();
    await (restMs >= 1 ? sleep(Math.min(restMs, MAX_REST_MS)) : yieldToEventLoop());
    const startedAt = performance.now();
    const value = await work();
    restsUntil = 2 * performance.now() - startedAt;
    return value;
  });
}
