import type { Edition } from '../rules.ts';

/** How a bot plays. The numbers were tuned by self-play. */
export interface Style {
  /** It opens a wave with one of this many best cards in hand, and defends with one more. */
  choices: number;
  /** An enemy at this depth or nearer calls for a defence. */
  alertDepth: number;
  /** The mana value of attackers that it lets a tower at full health handle alone. */
  tolerance: number;
  /** Whether a defender is placed beside an attacker, and not well ahead of it. */
  flanks: boolean;
  /** How far back a wave may start. */
  rearDepth: number;
  /** How strongly it avoids a lane, per mana value of the enemies in it. */
  evasion: number;
  /** Friendly units beyond this mana value do not improve a lane, since they only queue. */
  fullLane: number;
}

/**
 * Standard towers break all but large waves, so those start far back and grow as they walk. Classic
 * towers are weak but fire across their half, so it pays to meet attackers early.
 */
export const STYLES: Record<Edition, Record<'normal' | 'hard', Style>> = {
  fair: {
    normal: {
      choices: 2,
      alertDepth: 16,
      tolerance: 20,
      flanks: false,
      rearDepth: 1,
      evasion: 1,
      fullLane: 15,
    },
    hard: {
      choices: 1,
      alertDepth: 18,
      tolerance: 8,
      flanks: true,
      rearDepth: 1,
      evasion: 1,
      fullLane: 15,
    },
  },
  standard: {
    normal: {
      choices: 2,
      alertDepth: 16,
      tolerance: 20,
      flanks: false,
      rearDepth: 1,
      evasion: 0,
      fullLane: Infinity,
    },
    hard: {
      choices: 1,
      alertDepth: 18,
      tolerance: 8,
      flanks: true,
      rearDepth: 1,
      evasion: 0,
      fullLane: Infinity,
    },
  },
  classic: {
    normal: {
      choices: 2,
      alertDepth: 19,
      tolerance: 8,
      flanks: false,
      rearDepth: 13,
      evasion: 0,
      fullLane: Infinity,
    },
    hard: {
      choices: 1,
      alertDepth: 21,
      tolerance: 1,
      flanks: true,
      rearDepth: 13,
      evasion: 0,
      fullLane: Infinity,
    },
  },
};
