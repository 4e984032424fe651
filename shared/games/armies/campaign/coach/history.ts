import { at } from '../../../../engine/at.ts';
import { createRng } from '../../../../engine/rng.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from '../../../../engine/seat.ts';
import type { Script } from '../../../../engine/simulation.ts';
import type { Army } from '../../army.ts';
import { openingResources, resourcesOf, type Resources } from '../market.ts';
import type { Rules } from '../rules.ts';
import { offerOf, outcomeOf, startCampaign, step, winsIn } from '../state.ts';

export interface FoughtBattle {
  /** From 1. */
  number: number;
  armies: BySeat<Army>;
  /** What each player could build that army from. */
  resources: BySeat<Resources>;
  winner: Seat | null;
  rounds: number;
}

/**
 * The battles of a campaign that were fought to their end by a tick. It plays the script without
 * `simulate`, whose `Game` would add the parsers and zod to the page.
 */
export function battlesIn(script: Script & { rules: Rules }, lastTick: number): FoughtBattle[] {
  const { rules, loadouts, seed, inputs = [] } = script;
  const rng = createRng(seed);
  const battles: FoughtBattle[] = [];
  let state = startCampaign(loadouts as Army[], rules);
  let resources = bySeat(() => openingResources(rules));
  for (let tick = 1; tick <= lastTick && !outcomeOf(state); tick++) {
    const offer = offerOf(state);
    if (offer) resources = bySeat((seat) => resourcesOf(offer, seat));
    const decisionOf = (seat: Seat): unknown =>
      inputs.find(([when, from]) => when === tick && from === seat)?.[2] ?? state.armies[seat];
    state = step(
      state,
      bySeat((seat) => [decisionOf(seat) as Army]),
      rng,
    );
    const { number, armies, results, round: rounds } = state;
    if (results.length > battles.length)
      battles.push({ number, armies, resources, winner: at(results, number - 1), rounds });
  }
  return battles;
}

/**
 * The battle in which the winner took the lead for good. Null after a draw, and if the loser
 * resigned without being behind.
 */
export function turningPoint(battles: FoughtBattle[], winner: Seat | null): FoughtBattle | null {
  if (winner === null) return null;
  const results = battles.map((battle) => battle.winner);
  const lastWithoutLead = results.findLastIndex((_, index) => {
    const wins = winsIn(results.slice(0, index + 1));
    return wins[winner] <= wins[otherSeat(winner)];
  });
  return battles[lastWithoutLead + 1] ?? null;
}

/** The battles that a seat did not win: the turning point first, and then the latest. */
export function battlesToReview(
  battles: FoughtBattle[],
  seat: Seat,
  turning: FoughtBattle | null,
): FoughtBattle[] {
  const others = battles.filter((battle) => battle !== turning && battle.winner !== seat);
  return [...(turning ? [turning] : []), ...others.toReversed()];
}
