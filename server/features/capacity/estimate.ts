// How much a node can run, worked out from how busy it has been. Demand and capacity are both in
// ticks a second.
import { at } from '../../../shared/engine/at.ts';
import type { Game } from '../../../shared/engine/game.ts';

/** How much of the thread's time new matches may fill. The rest absorbs bursts and tournaments. */
const TARGET_UTILISATION = 0.75;
/** The thread's time for one tick and its broadcast, until it has been measured. */
const ASSUMED_TICK_SECONDS = 0.000_115;
/** The assumption weighs as much as a measurement at this demand. */
const ASSUMPTION_WEIGHT = 2000;
/** While ticks are on time, work above this multiple of the assumption is put down to other things. */
const MAX_COST_FACTOR = 4;
/** Such a tick also receives and stores inputs, and makes a view for each seat. */
const LIVE_INPUT_FACTOR = 1.5;
/** Past any introduction. */
const TYPICAL_TICK = 10;
/** Ticks are slipping when more than this share of them is late. */
export const SLIPPING_SHARE = 0.25;

export const ASSUMED_CAPACITY = TARGET_UTILISATION / ASSUMED_TICK_SECONDS;
/** The median of this many samples decides, so a stall of up to two changes nothing. */
export const SAMPLE_COUNT = 5;

/** About a second of a node's work. */
export interface Sample {
  /** Of the battles that ran all through it. */
  demand: number;
  /** The share of the time for which the event loop was busy. */
  utilisation: number;
  /** The share of the ticks that were late. */
  lateShare: number;
}

export const demandOf = (game: Game, tickMs: number | null): number =>
  (1000 / (tickMs ?? game.tickMs(TYPICAL_TICK))) * ('parseInput' in game ? LIVE_INPUT_FACTOR : 1);

/** What ran, plus what fits in the time that was left. */
function capacityIn({ demand, utilisation, lateShare }: Sample): number {
  // Ticks can also slip while the thread is idle, as when they wait for the disk.
  const used =
    lateShare > SLIPPING_SHARE
      ? 1
      : Math.min(utilisation, demand * ASSUMED_TICK_SECONDS * MAX_COST_FACTOR);
  const tickSeconds =
    (used + ASSUMPTION_WEIGHT * ASSUMED_TICK_SECONDS) / (demand + ASSUMPTION_WEIGHT);
  const capacity = demand + (TARGET_UTILISATION - used) / tickSeconds;
  return Math.max(capacity, demand * TARGET_UTILISATION);
}

/** `missing` stands in for the samples of seconds in which nothing ticked. */
function median(values: number[], missing: number): number {
  const all = Array.from({ length: SAMPLE_COUNT }, (_, index) => values[index] ?? missing);
  return at(
    all.sort((a, b) => a - b),
    (SAMPLE_COUNT - 1) / 2,
  );
}

export const capacityOf = (samples: Sample[]): number =>
  median(samples.map(capacityIn), ASSUMED_CAPACITY);

export const lateShareOf = (samples: Sample[]): number =>
  median(
    samples.map(({ lateShare }) => lateShare),
    0,
  );
