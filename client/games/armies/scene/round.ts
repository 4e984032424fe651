import { at } from '../../../../shared/engine/at.ts';
import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import { isIdle, type Attack, type Fighter } from '../../../../shared/games/armies/battle.ts';
import { attacksIn, type Setup, type View } from '../../../../shared/games/armies/view.ts';
import { historyOf, latestOf, type Health, type History } from './history.ts';
import { STILL, type Timing } from './timing.ts';

export interface UnitState {
  hp: number;
  /** A standing unit's position. The fallen lie behind them, the earliest at the very back. */
  rank: number;
  /** It is standing, and none of its items is in range. */
  isNapping: boolean;
}

/** Each side's units, in the order in which they were submitted. */
export type Formation = BySeat<UnitState[]>;

/** A snapshot, as the battlefield shows it. */
export interface Round extends Timing {
  tick: number;
  fighters: BySeat<Fighter[]>;
  before: Formation;
  attacks: Attack[];
  after: Formation;
}

function formationOf(hp: Health, history: History): Formation {
  const { fighters } = latestOf(history);
  return bySeat((side) => {
    const lastStoodIn = hp[side].map((points, index) =>
      points > 0 ? history.length : history.findLastIndex((past) => past.hp[side][index]),
    );
    // Of those who fell together, the one who stood furthest forward is thrown furthest back.
    const frontFirst = fighters[side].toSorted(
      ({ index: a }, { index: b }) =>
        at(lastStoodIn, b) - at(lastStoodIn, a) || (hp[side][a] ? a - b : b - a),
    );
    return fighters[side].map((fighter) => {
      const points = at(hp[side], fighter.index);
      const rank = frontFirst.indexOf(fighter);
      const isNapping = points > 0 && isIdle(fighter.items, rank);
      return { hp: points, rank, isNapping };
    });
  });
}

/** It depends on no earlier snapshot, so ticks may be skipped, repeat or run backwards. */
export function roundOf(setup: Setup, tick: number, view: View, timing: Timing): Round {
  const earlier = historyOf(setup, Math.max(0, tick - 1));
  const { fighters, hp } = latestOf(earlier);
  return {
    ...timing,
    tick,
    fighters,
    before: formationOf(hp, earlier),
    attacks: attacksIn(view, fighters),
    after: formationOf(view.hp, earlier),
  };
}

export const healthIn = (formation: Formation): Health =>
  bySeat((side) => formation[side].map(({ hp }) => hp));

export const hasSameRanks = (a: Formation, b: Formation): boolean => {
  const others = b.flat();
  return a.flat().every(({ hp, rank }, n) => {
    const other = at(others, n);
    return rank === other.rank && hp > 0 === other.hp > 0;
  });
};

/** For a snapshot whose tick is not known. */
export function stillOf(setup: Setup, view: View): Round {
  const round = roundOf(setup, 0, view, STILL);
  return { ...round, before: round.after, attacks: [] };
}
