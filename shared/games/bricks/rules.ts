export const TICK_MS = 120;
export const MIN_TICKS = 50;
export const MAX_TICKS = 5000;
export const MAX_LIVES = 9;
export const MAX_BALLS = 16;
export const LEVELS = 3;
/** The ball launches automatically after waiting this many ticks. */
export const LAUNCH_TICK = 25;
/** In cells. */
export const KEY_STEP = 2;

export interface Rules {
  raceTicks: number;
  soloTicks: number;
  lives: number;
  /** For each level, in hundredths of a cell a tick. */
  speeds: number[];
  /** The points for a brick, in each level. */
  points: number[];
  /** The first in a race to clear a level earns this, multiplied by the level. */
  bonus: number;
  /** The paddle's widths, in cells. */
  widths: Record<'normal' | 'reach' | 'wide', number>;
  shots: Record<'normal' | 'ammo', number>;
  wideTicks: number;
  /** A capsule of each kind drops after every so many bricks. */
  drops: Record<'balls' | 'wide', number>;
  boss: Record<'arrival' | 'patrolTicks' | 'reward' | 'penalty', number>;
}

export const STANDARD: Rules = {
  raceTicks: 2500,
  soloTicks: MAX_TICKS,
  lives: 3,
  speeds: [70, 90, 110],
  points: [10, 20, 30],
  bonus: 100,
  widths: { normal: 8, reach: 10, wide: 14 },
  shots: { normal: 1, ammo: 3 },
  wideTicks: 300,
  drops: { balls: 3, wide: 12 },
  boss: { arrival: 240, patrolTicks: 80, reward: 200, penalty: 50 },
};

export const PRESETS = { standard: STANDARD };
export const COMPETITIVE_PRESET = 'standard';

export const secondsOf = (ticks: number): number => Math.ceil((ticks * TICK_MS) / 1000);
