import { at } from '../../../../engine/at.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from '../../../../engine/seat.ts';
import { simulate, type Script } from '../../../../engine/simulation.ts';
import type { Army } from '../../army.ts';
import { campaign } from '../game.ts';
import { openingResources, resourcesOf, type Offer, type Resources } from '../market.ts';
import type { Rules } from '../rules.ts';
import { winsIn } from '../state.ts';
import type { View } from '../view.ts';

export interface FoughtBattle {
  /** From 1. */
  number: number;
  armies: BySeat<Army>;
  /** What each player could build that army from. */
  resources: BySeat<Resources>;
  winner: Seat | null;
  rounds: number;
}

/** The battles of a campaign that were fought to their end by a tick. */
export function battlesIn(script: Script & { rules: Rules }, lastTick: number): FoughtBattle[] {
  const battles: FoughtBattle[] = [];
  let resources = bySeat(() => openingResources(script.rules));
  simulate(campaign, script, lastTick, (simulation) => {
    const turn = simulation.turn();
    if (turn) resources = bySeat((seat) => resourcesOf(turn.offer as Offer, seat));
    const { battle: number, armies, results, round: rounds } = simulation.view('all') as View;
    if (results.length > battles.length)
      battles.push({ number, armies, resources, winner: at(results, number - 1), rounds });
  });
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
