import { otherSeat, SEATS, type BySeat, type Seat } from '../../../engine/seat.ts';
import { ITEMS, type Item } from '../items.ts';

export const MAX_WINS = 10;

export interface Rules {
  items: readonly Item[];
  /** Names of items that no market sells. */
  bans?: readonly string[];
  /** The battles that a player must win. */
  wins: number;
  turnSeconds: number;
  startGold: number;
  /** The gold that each player gets after a battle. */
  income: number;
  /** The most gold that a player can have after their income. */
  purse: number;
  /** The number of items in each market after the first. */
  stalls: number;
}

/** With a larger purse, losing the first battles on purpose to save gold is the best plan. */
export const STANDARD: Rules = {
  items: ITEMS,
  wins: 4,
  turnSeconds: 45,
  startGold: 10,
  income: 7,
  purse: 14,
  stalls: 6,
};

export const BLITZ: Rules = { ...STANDARD, wins: 3, turnSeconds: 25 };

export const PRESETS = { standard: STANDARD, blitz: BLITZ };

export const COMPETITIVE_PRESET = 'standard';

/** Two more than a campaign can take without drawn battles. */
export const mostBattles = ({ wins }: Pick<Rules, 'wins'>): number => 2 * wins + 1;

/** Null if the wins are level. */
export const leaderOf = (wins: BySeat<number>): Seat | null =>
  SEATS.find((side) => wins[side] > wins[otherSeat(side)]) ?? null;

/** The gold of a player who ends a turn with `left`, when the next one opens. */
export const goldAfterIncome = (left: number, { income, purse }: Rules): number =>
  Math.min(purse, left + income);
