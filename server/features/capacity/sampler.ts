import perfHooks, { type EventLoopUtilization } from 'node:perf_hooks';
import { SAMPLE_COUNT, type Sample } from './estimate.ts';

const { eventLoopUtilization } = perfHooks.performance;

const SAMPLE_MS = 1000;
/** Older samples say nothing about now. */
const MAX_AGE_MS = 2 * SAMPLE_COUNT * SAMPLE_MS;
/** A tick counts as late from here on, which a player of a live game notices. */
const LATE_MS = 100;

/** The counts of a sample that is under way. */
interface Counts {
  beganAt: number;
  loop: EventLoopUtilization;
  demand: number;
  ticks: number;
  lateTicks: number;
}

/** Measures each second in which battles tick. The ticks drive it, so it has no timer. */
export class Sampler {
  private samples: (Sample & { endedAt: number })[] = [];
  private current = this.begin(0);

  constructor(private readonly runningDemand: () => number) {}

  get recent(): Sample[] {
    const now = performance.now();
    return this.samples.filter(({ endedAt }) => now - endedAt < MAX_AGE_MS);
  }

  ticked(lateMs: number): void {
    const { current } = this;
    current.ticks++;
    if (lateMs > LATE_MS) current.lateTicks++;
    const now = performance.now();
    if (now - current.beganAt < SAMPLE_MS) return;
    this.current = this.begin(this.runningDemand());
    const sample = {
      demand: Math.min(current.demand, this.current.demand),
      utilisation: eventLoopUtilization(this.current.loop, current.loop).utilization,
      lateShare: current.lateTicks / current.ticks,
      endedAt: now,
    };
    this.samples = [...this.samples, sample].slice(-SAMPLE_COUNT);
  }

  private begin(demand: number): Counts {
    const loop = eventLoopUtilization();
    return { beganAt: performance.now(), loop, demand, ticks: 0, lateTicks: 0 };
  }
}
