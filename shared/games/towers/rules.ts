import { CLASSIC_CARDS, FAIR_CARDS, STANDARD_CARDS } from './cards.ts';
import type { CombatStats, Card, CardCode } from './cards.ts';

export const TICK_MS = 100;
export const TICKS_PER_SECOND = 10;
export const MIN_SECONDS = 10;
export const MAX_SECONDS = 300;
export const OVERTIME_SECONDS = 30;
/** Under a minute, so that mana is doubled throughout. */
export const MAX_OVERTIME_SECONDS = 45;
export const DECK_SIZE = 8;
export const HAND_SIZE = 4;
export const MAX_MANA = 10;
/** Below this countdown, mana comes twice as fast. */
export const DOUBLE_MANA_TICKS = 600;
export const SPLASH_RADIUS = 2;
/** Per side. It bounds the work of a tick, however cheap custom rules make the cards. */
export const MAX_UNITS = 100;

export const EDITIONS = ['fair', 'standard', 'classic'] as const;
export type Edition = (typeof EDITIONS)[number];

export interface Rules {
  /** Decides how pieces choose targets, walk and leave the field, and how a tied match ends. */
  edition: Edition;
  seconds: number;
  /**
   * Only in the fair edition. `FAIR` leaves it out, because custom rules start from a preset and
   * may change its edition.
   */
  overtimeSeconds?: number;
  startMana: number;
  bans: CardCode[];
  cards: Card[];
  /** Classic towers cover their own half, whatever `range` says. */
  towers: Record<'side' | 'main', CombatStats>;
}

export const STANDARD: Rules = {
  edition: 'standard',
  seconds: 180,
  startMana: 5,
  bans: [],
  cards: STANDARD_CARDS,
  towers: {
    side: { hp: 4000, damage: 170, range: 7, period: 8 },
    main: { hp: 6000, damage: 200, range: 8, period: 5 },
  },
};

export const CLASSIC: Rules = {
  ...STANDARD,
  edition: 'classic',
  cards: CLASSIC_CARDS,
  towers: {
    side: { hp: 4000, damage: 4, range: 0, period: 1 },
    main: { hp: 5000, damage: 5, range: 0, period: 1 },
  },
};

/** Symmetric between the seats. Its towers are weaker, so that more attacks get through. */
export const FAIR: Rules = {
  ...STANDARD,
  edition: 'fair',
  cards: FAIR_CARDS,
  towers: {
    side: { hp: 3000, damage: 110, range: 7, period: 8 },
    main: { hp: 5000, damage: 150, range: 8, period: 5 },
  },
};

export const PRESETS = { standard: STANDARD, classic: CLASSIC, fair: FAIR };
export const COMPETITIVE_PRESET = 'fair';

/** How fast a dancer loses HP, and the mana that its owner gets for that. */
export const DANCES = {
  fair: { everyActions: 20, hp: 60, mana: 0, manaOnRemoval: 4 },
  standard: { everyActions: 20, hp: 60, mana: 0, manaOnRemoval: 5 },
  classic: { everyActions: 10, hp: 100, mana: 1, manaOnRemoval: 0 },
} satisfies Record<Edition, object>;

/** The overtime of a tied match. With 0, tower health decides a fair match at once. */
export const overtimeSecondsOf = ({ edition, overtimeSeconds }: Rules): number =>
  edition === 'fair' ? (overtimeSeconds ?? OVERTIME_SECONDS) : 0;

/** Rules hold every card, banned or not, so a missing one is a bug. */
export function cardOf({ cards }: Rules, code: CardCode): Card {
  const card = cards.find((each) => each.code === code);
  if (!card) throw new RangeError(`the rules have no card ${code}`);
  return card;
}

export const allowedCards = ({ cards, bans }: Rules): Card[] =>
  cards.filter(({ code }) => !bans.includes(code));

/** The mana that each side gains in the tick that brings the countdown to this value. */
export function manaIncome(countdown: number): number {
  if (countdown % TICKS_PER_SECOND !== 0) return 0;
  return countdown < DOUBLE_MANA_TICKS ? 2 : 1;
}
