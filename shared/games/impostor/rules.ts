import type { Point } from './grid.ts';
import type { Role } from './tasks.ts';

export const CREW_SIZE = 4;
export const MAX_ROUTE_POINTS = 24;
export const MAX_CYCLES = 96;
export const CYCLE_MS = 750;
/** Time to find everybody on two boards before they move. */
export const INTRO_MS = 2000;

export interface Stations {
  /** The points for one task. */
  points: number;
  /** In the order of a round trip. */
  cells: Point[];
}

export interface Rules {
  cycles: number;
  killRange: number;
  crewStep: number;
  impostorStep: number;
  stations: Record<Role, Stations>;
}

// prettier-ignore
export const DUEL: Rules = {
  cycles: 24,
  killRange: 1,
  crewStep: 2,
  impostorStep: 3,
  stations: {
    Rotator: { points: 4, cells: [[1, 1], [9, 1], [9, 9], [1, 9]] },
    Decoder: { points: 5, cells: [[5, 0], [10, 5], [5, 10], [0, 5]] },
    Invertor: { points: 3, cells: [[5, 3], [7, 5], [5, 7], [3, 5]] },
  },
};

export const PRESETS = { duel: DUEL };
export const COMPETITIVE_PRESET = 'duel';
