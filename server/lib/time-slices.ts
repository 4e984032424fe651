import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises';
import { KeyedMutex } from './keyed-mutex.ts';

const SLICE_MS = 4;
const MAX_REST_MS = 20;
/** A pass over this many takes well under a millisecond. */
const FEW_ROWS = 100;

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
let lastPassMs = 0;

const rest = (): Promise<unknown> =>
  lastPassMs >= 1 ? sleep(Math.min(lastPassMs, MAX_REST_MS)) : yieldToEventLoop();

/**
 * For work that cannot be split and may outlast a slice. A tick with inputs needs several turns of
 * the event loop to store them, so a rest as long as the work comes before its result is used, and
 * another before the next such work.
 */
export function runInOwnSlice<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return passes.run('', async () => {
    await rest();
    const startedAt = performance.now();
    const value = await work();
    lastPassMs = performance.now() - startedAt;
    await rest();
    return value;
  });
}

/** Like `runInOwnSlice`, except that work on a few rows is done at once. */
export const passOverRows = async <Value>(
  rowCount: number,
  work: () => Value | Promise<Value>,
): Promise<Value> => (rowCount > FEW_ROWS ? runInOwnSlice(work) : work());
