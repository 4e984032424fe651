import type { BotTurn } from '../../../../engine/game.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { bySeat, otherSeat } from '../../../../engine/seat.ts';
import type { Army } from '../../army.ts';
import { lineupOf, type Lineup, type Score } from '../../search/lineup.ts';
import { resourcesOf, type Offer } from '../market.ts';
import type { Rules } from '../rules.ts';
import { bestAnswer, improve } from './answer.ts';
import { likelyLineups } from './anticipate.ts';
import { nameBotUnits } from './names.ts';
import { savingsFrom, successAgainst } from './score.ts';
import { buySensibly } from './sensible.ts';
import { supplyOf } from './supply.ts';

export { botOpening } from './opening.ts';

const CLIMBS = 6;
/** For all the climbs together, and then for refining the best of them. */
const STEPS = 600;
const REFINING_STEPS = 250;

function chooseLineup(offer: Offer, rng: Rng, { rules, seat, level }: BotTurn<Rules>): Lineup {
  const players = bySeat((each) => ({
    last: lineupOf(offer.armies[each], rules),
    supply: supplyOf(resourcesOf(offer, each), rules),
  }));
  const [me, opponent] = [players[seat], players[otherSeat(seat)]];
  if (level === 'easy') return buySensibly(me.last, me.supply, rng);

  const targets = level === 'hard' ? likelyLineups(opponent, me, rng) : [opponent.last];
  const [success, savings] = [successAgainst(targets), savingsFrom(me.supply, rules)];
  // Gold is of no use after a defeat that ends the campaign.
  const mustWin = offer.wins[otherSeat(seat)] === rules.wins - 1;
  const score: Score = mustWin ? success : (lineup) => success(lineup) + savings(lineup);
  const best = bestAnswer(me, CLIMBS, { score, steps: STEPS, rng });
  return improve(best, me.supply, { score, steps: REFINING_STEPS, rng });
}

export function botDecision(offer: Offer, rng: Rng, bot: BotTurn<Rules>): Army {
  const { armies } = offer;
  const { seat } = bot;
  return nameBotUnits(
    chooseLineup(offer, rng, bot),
    armies[seat],
    armies[otherSeat(seat)],
    seat,
    rng,
  );
}
