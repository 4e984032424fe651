import { ITEMS, type Item } from './items.ts';

export const MAX_UNITS = 5;
export const MAX_ITEMS = 2;
export const MAX_SLOTS = 2;
export const MAX_NAME_LENGTH = 100;
export const FULL_HP = 100;

export interface Rules {
  items: readonly Item[];
  /** The most that an army may cost. */
  budget?: number | null;
  /** Names of items that nobody may take. */
  bans?: readonly string[];
  /** The most copies of one item in an army. */
  maxCopies?: number | null;
}

export const CLASSIC: Rules = { items: ITEMS };

/** The balance is fragile: a changed price needs a new search for the best armies. */
export const BUDGET: Rules = { items: ITEMS, budget: 24 };

export const PRESETS = { classic: CLASSIC, budget: BUDGET };

/** Classic rules have an unbeaten army, so rated play uses the budget. */
export const COMPETITIVE_PRESET = 'budget';
