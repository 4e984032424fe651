export const ROUND_MS = 600;
/** The delay before round 1, so that the players can look at their opponents. */
export const INTRO_MS = 2000;
export const MAX_ROUNDS = 300;
export const STAT_POINTS = 5;
export const MAX_NAME_LENGTH = 20;
export const MAX_TRAIT_LENGTH = 40;

export const CLASSES = ['warrior', 'orc', 'magician'] as const;
export type FighterClass = (typeof CLASSES)[number];

export const TEMPERAMENTS = ['bold', 'steady', 'wary'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const STATS = ['vitality', 'might', 'agility'] as const;
export type Stats = Record<(typeof STATS)[number], number>;

export const EDITIONS = ['duel', 'classic'] as const;
export type Edition = (typeof EDITIONS)[number];

export interface ClassNumbers {
  health: number;
  melee: number;
  missile: { damage: number; range: number } | null;
  /** Only a classic chaser can lose sight of its rival. */
  sight: number;
}

export interface Rules {
  /** Decides what a loadout holds, and how a round is played. */
  edition: Edition;
  rounds: number;
  classes: Record<FighterClass, ClassNumbers>;
}

export const DUEL: Rules = {
  edition: 'duel',
  rounds: 120,
  classes: {
    warrior: { health: 205, melee: 30, missile: { damage: 16, range: 3 }, sight: 20 },
    orc: { health: 240, melee: 37, missile: null, sight: 20 },
    magician: { health: 190, melee: 20, missile: { damage: 27, range: 4 }, sight: 15 },
  },
};

export const CLASSIC: Rules = {
  edition: 'classic',
  rounds: 120,
  classes: {
    warrior: { health: 125, melee: 30, missile: { damage: 10, range: 3 }, sight: 20 },
    orc: { health: 150, melee: 40, missile: null, sight: 20 },
    magician: { health: 100, melee: 10, missile: { damage: 25, range: 4 }, sight: 15 },
  },
};

export const PRESETS = { duel: DUEL, classic: CLASSIC };
export const COMPETITIVE_PRESET = 'duel';
