import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import {
  outcomeOf,
  playRound,
  startBattle,
  type Battle,
  type Fighter,
} from '../../../../shared/games/armies/battle.ts';
import { rulesIn, type Setup } from '../../../../shared/games/armies/view.ts';
import { at } from '../../../../shared/engine/at.ts';

export type Health = BySeat<number[]>;

/** The battle after each round so far, from round 0. */
export type History = Battle[];

const histories = new WeakMap<Setup, History>();

/**
 * Plays a battle in the browser up to a round, and no further. The current round's numbers come
 * from the server's snapshot; this supplies the earlier ones, which a page may not have seen.
 */
export function historyOf(setup: Setup, round: number): History {
  const history = histories.get(setup) ?? [startBattle(setup.armies, rulesIn(setup))];
  histories.set(setup, history);
  while (history.length <= round && !outcomeOf(latestOf(history)))
    history.push(playRound(latestOf(history)));
  return history.slice(0, round + 1);
}

export const latestOf = (history: History): Battle => at(history, history.length - 1);

export const totalsOf = (hp: Health): BySeat<number> =>
  bySeat((side) => hp[side].reduce((sum, points) => sum + points, 0));

export const countStanding = (hp: number[]): number => hp.filter((points) => points > 0).length;

/** The units of each side that were standing at `before`, and are not at `after`. */
export const fallenBetween = (before: Battle, after: Battle): BySeat<Fighter[]> =>
  bySeat((side) =>
    after.fighters[side].filter(({ index }) => before.hp[side][index] && !after.hp[side][index]),
  );
