import { CLASSIC_CARDS, STANDARD_CARDS, type Arms, type Card, type CardCode } from './cards.ts';

export const TICK_MS = 100;
export const TICKS_PER_SECOND = 10;
export const MIN_SECONDS = 10;
export const MAX_SECONDS = 300;
export const DECK_SIZE = 8;
export const HAND_SIZE = 4;
export const MAX_MANA = 10;
/** Below this countdown, mana comes twice as fast. */
export const DOUBLE_MANA_TICKS = 600;
export const SPLASH_RADIUS = 2;
/** For each side. It bounds the work of a tick, whatever custom rules make of the costs. */
export const MAX_UNITS = 100;

export const EDITIONS = ['standard', 'classic'] as const;
export type Edition = (typeof EDITIONS)[number];

export interface Rules {
  /** Decides how pieces choose targets, walk and leave the field. */
  edition: Edition;
  seconds: number;
  startMana: number;
  bans: CardCode[];
  cards: Card[];
  /** Classic towers cover their own half, whatever `range` says. */
  towers: Record<'side' | 'main', Arms>;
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

export const PRESETS = { standard: STANDARD, classic: CLASSIC };
export const COMPETITIVE_PRESET = 'standard';

/** How a dancer wastes away, and what that pays its owner. */
export const DANCES = {
  standard: { everyActions: 20, hp: 60, mana: 0, manaOnRemoval: 5 },
  classic: { everyActions: 10, hp: 100, mana: 1, manaOnRemoval: 0 },
} satisfies Record<Edition, object>;

/** Rules hold every card, banned or not, so a missing one is a bug. */
export function cardOf({ cards }: Rules, code: CardCode): Card {
  const card = cards.find((each) => each.code === code);
  if (!card) throw new RangeError(`the rules have no card ${code}`);
  return card;
}

export const allowedCards = ({ cards, bans }: Rules): Card[] =>
  cards.filter(({ code }) => !bans.includes(code));

/** What the tick that brings the countdown to this value pays each side. */
export function manaIncome(countdown: number): number {
  if (countdown % TICKS_PER_SECOND !== 0) return 0;
  return countdown < DOUBLE_MANA_TICKS ? 2 : 1;
}
