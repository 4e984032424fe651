import { otherSeat, type Seat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { outcomeOf, playRound, startBattle } from '../../../../../shared/games/armies/battle.ts';
import type { Offer } from '../../../../../shared/games/armies/campaign/market.ts';
import {
  goldAfterIncome,
  mostBattles,
  type Rules,
} from '../../../../../shared/games/armies/campaign/rules.ts';
import type { OpenTurn } from '../../../../../shared/protocol/match.ts';

/** How an army would do against another. */
export interface Outlook {
  result: 'win' | 'loss' | 'draw';
  /** The winner's surviving units. */
  standing: number;
  /** The health that it has left, minus the enemy's. */
  margin: number;
}

export function outlookOf(army: Army, enemy: Army, rules: Rules): Outlook {
  let battle = startBattle([army, enemy], rules);
  while (!outcomeOf(battle)) battle = playRound(battle);
  const [own, theirs] = battle.hp;
  const margin = [...own, ...theirs.map((hp) => -hp)].reduce((sum, hp) => sum + hp, 0);
  return {
    result: margin === 0 ? 'draw' : margin > 0 ? 'win' : 'loss',
    standing: battle.hp.flat().filter((hp) => hp > 0).length,
    margin,
  };
}

/** Whether the coming battle is the last that is allowed, or a defeat in it ends the campaign. */
export const mustWin = ({ number, offer }: OpenTurn<Offer>, side: Seat, rules: Rules): boolean =>
  number >= mostBattles(rules) || offer.wins[otherSeat(side)] === rules.wins - 1;

/** Whether drawn battles have brought the campaign within three battles of its limit. */
export function isNearLimit({ number, offer }: OpenTurn<Offer>, rules: Rules): boolean {
  const draws = number - 1 - offer.wins[0] - offer.wins[1];
  return draws > 0 && number >= mostBattles(rules) - 2;
}

/** The gold that the purse's limit takes from a player who ends a turn with `left`. */
export const goldOverLimit = (left: number, rules: Rules): number =>
  // Spending cannot save income that an empty purse would not hold.
  Math.min(left, left + rules.income - goldAfterIncome(left, rules));
