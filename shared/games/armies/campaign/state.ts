import { at } from '../../../engine/at.ts';
import type { Outcome } from '../../../engine/game.ts';
import type { Rng } from '../../../engine/rng.ts';
import { bySeat, type BySeat, type Seat } from '../../../engine/seat.ts';
import type { Army } from '../army.ts';
import { outcomeOf as outcomeOfBattle, playRound, startBattle, type Battle } from '../battle.ts';
import { changesBetween, type Changes } from './changes.ts';
import { costOf, drawMarket, type Offer } from './market.ts';
import { goldAfterIncome, leaderOf, mostBattles, type Rules } from './rules.ts';

export interface Campaign {
  rules: Rules;
  /** Of the battle that is being fought or, in a turn, of the last one. From 1. */
  number: number;
  /** The rounds of that battle so far. */
  round: number;
  battle: Battle;
  armies: BySeat<Army>;
  changes: BySeat<Changes>;
  gold: BySeat<number>;
  owned: BySeat<string[]>;
  /** The winner of each finished battle, or null for a draw. */
  results: (Seat | null)[];
  /** Null except in a turn. */
  market: string[] | null;
}

type BeforeBattle = Pick<Campaign, 'rules' | 'armies' | 'gold' | 'owned' | 'results'>;

const NO_ARMY: Army = { units: [] };

/** Buys what the armies need, and puts them on the field. */
function beginBattle(before: BeforeBattle, armies: BySeat<Army>): Campaign {
  const { rules, gold, owned, results } = before;
  const changes = bySeat((seat) => changesBetween(before.armies[seat], armies[seat], owned[seat]));
  return {
    rules,
    number: results.length + 1,
    round: 0,
    battle: startBattle(armies, rules),
    armies,
    changes,
    gold: bySeat((seat) => gold[seat] - costOf(changes[seat].bought, rules)),
    owned: bySeat((seat) => [...owned[seat], ...changes[seat].bought]),
    results,
    market: null,
  };
}

export function startCampaign(openings: Army[], rules: Rules): Campaign {
  const gold = bySeat(() => rules.startGold);
  return beginBattle(
    { rules, armies: [NO_ARMY, NO_ARMY], gold, owned: [[], []], results: [] },
    bySeat((seat) => at(openings, seat)),
  );
}

function fightRound(campaign: Campaign): Campaign {
  const battle = playRound(campaign.battle);
  const outcome = outcomeOfBattle(battle);
  const results = outcome ? [...campaign.results, outcome.winner] : campaign.results;
  return { ...campaign, round: campaign.round + 1, battle, results };
}

const openMarket = (campaign: Campaign, rng: Rng): Campaign => ({
  ...campaign,
  gold: bySeat((seat) => goldAfterIncome(campaign.gold[seat], campaign.rules)),
  market: drawMarket(campaign.rules, rng),
});

/** A tick reveals the armies of a turn, fights one round, or opens the next turn. */
export function step(campaign: Campaign, decisions: Army[][], rng: Rng): Campaign {
  if (campaign.market) {
    const armies = bySeat((seat) => at(at(decisions, seat), 0));
    return beginBattle(campaign, armies);
  }
  return outcomeOfBattle(campaign.battle) ? openMarket(campaign, rng) : fightRound(campaign);
}

export const winsIn = (results: Campaign['results']): BySeat<number> =>
  bySeat((seat) => results.filter((winner) => winner === seat).length);

export function offerOf({ market, gold, owned, armies, results }: Campaign): Offer | null {
  return market && { market, gold, owned, armies, wins: winsIn(results) };
}

/** The reason is `wins` if a player has enough of them, and `limit` if the battles ran out. */
export function outcomeOf({ rules, results }: Campaign): Outcome | null {
  const scores = winsIn(results);
  const hasEnoughWins = Math.max(...scores) >= rules.wins;
  if (!hasEnoughWins && results.length < mostBattles(rules)) return null;
  return { winner: leaderOf(scores), reason: hasEnoughWins ? 'wins' : 'limit', scores };
}
