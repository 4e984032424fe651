import { forecast } from '../../search/forecast.ts';
import type { Lineup, Score } from '../../search/lineup.ts';
import { goldAfterIncome, type Rules } from '../rules.ts';
import { goldLeft, type Supply } from './supply.ts';

/** The margin, in health, that counts as half of a sure win. */
const HALF_SURE_MARGIN = 60;
/** What a full purse in the next turn is worth, where a sure win now is worth 1. */
const FULL_PURSE_VALUE = 0.45;

/** From -1 to 1. It levels off, since beating one more army matters more than a wider margin. */
export const successAgainst =
  (targets: Lineup[]): Score =>
  (lineup) => {
    let total = 0;
    for (const target of targets) {
      const { margin } = forecast(lineup, target);
      total += margin / (Math.abs(margin) + HALF_SURE_MARGIN);
    }
    return total / targets.length;
  };

/** Values the gold that a lineup saves for later. What the purse's limit would take is free to spend. */
export const savingsFrom =
  (supply: Supply, rules: Rules): Score =>
  (lineup) =>
    (FULL_PURSE_VALUE * goldAfterIncome(goldLeft(lineup, supply), rules)) /
    Math.max(1, rules.purse);
