import { carriedNames } from '../../campaign/market.ts';
import { starsForWin } from '../puzzle.ts';
import { fight } from '../../fight.ts';
import { solve } from '../solve.ts';
import { everyArmy } from './every-army.ts';

/**
 * The bits of luck that it takes to guess a par lineup among those that cost par or less. People
 * also find a large army harder to think through, so each item of the solution adds half a bit.
 */
export function difficultyOf(puzzle) {
  const { tried, lineups } = solve(puzzle);
  const items = carriedNames(puzzle.solution);
  return Math.log2(tried / lineups.length) + items.length / 2;
}

/** How many of the market's armies earn no star, one, two and three. */
export function armiesByStars({ market, enemy, par }, gold = Infinity) {
  const counts = [0, 0, 0, 0];
  for (const { army, cost } of everyArmy(market, gold))
    counts[fight(army, enemy).winner === 0 ? starsForWin(cost, par) : 0]++;
  return counts;
}
