import { at } from '../../../../shared/engine/at.ts';
import { bySeat, SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import {
  outcomeOf,
  playRound,
  startBattle,
  type Fighter,
} from '../../../../shared/games/armies/battle.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import type { Setup } from '../../../../shared/games/armies/view.ts';

export type Health = BySeat<number[]>;

/**
 * Health after each round, simulated locally. The current round always comes from the server's
 * snapshot; this gives a late joiner the earlier ones, for the chart and the health bars.
 */
export interface History {
  fighters: BySeat<Fighter[]>;
  health: Health[];
  totals: BySeat<number>[];
}

export const totalsOf = (health: Health): BySeat<number> =>
  bySeat((side) => health[side].reduce((sum, hp) => sum + hp, 0));

export function historyOf(setup: Setup, rules: Rules): History {
  let battle = startBattle(setup.armies, rules);
  const health = [battle.hp];
  while (!outcomeOf(battle)) {
    battle = playRound(battle);
    health.push(battle.hp);
  }
  return { fighters: battle.fighters, health, totals: health.map(totalsOf) };
}

export const healthBefore = ({ health }: History, round: number): Health =>
  at(health, Math.max(0, round - 1));

export const fallenIn = (history: History, round: number): Fighter[] =>
  SEATS.flatMap((side) =>
    history.fighters[side].filter(
      ({ index }) =>
        healthBefore(history, round)[side][index] && !history.health[round]?.[side][index],
    ),
  );

/** A fallen unit keeps the position that it had, so that it can fade where it stood. */
export const positionOf = (hp: number[], index: number): number =>
  hp.slice(0, index).filter((points) => points > 0).length;

/** After the battle the fallen are shown again, behind the survivors. */
export function finalPlaceOf(hp: number[], index: number): number {
  const livingAhead = positionOf(hp, index);
  return hp[index] ? livingAhead : positionOf(hp, hp.length) + index - livingAhead;
}
