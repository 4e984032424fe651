import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { KeyedMutex } from './keyed-mutex.ts';

const SLICE_MS = 4;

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
