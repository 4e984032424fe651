import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { Deployment } from '../../../../shared/games/towers/deploy.ts';
import {
  contains,
  isFree,
  ZONES,
  type Cell,
  type Ground,
} from '../../../../shared/games/towers/map.ts';
import { cardOf, type Rules } from '../../../../shared/games/towers/rules.ts';
import { fieldIn, type View } from '../../../../shared/games/towers/view.ts';

/** The player's state as it will be once the server applies their pending deployments. */
export interface Prediction {
  mana: number;
  /** Excludes the cards of pending deployments. */
  hand: CardCode[];
  ground: Ground;
}

export function predict(view: View, seat: Seat, pending: Deployment[], rules: Rules): Prediction {
  const { mana, hand } = view.sides[seat] ?? { mana: 0, hand: [] };
  const { towers, units } = fieldIn(view);
  const spent = pending.reduce((sum, { card }) => sum + cardOf(rules, card).cost, 0);
  return {
    mana: Math.max(0, mana - spent),
    hand: hand.filter((code) => !pending.some(({ card }) => card === code)),
    ground: { towers, units: [...units, ...pending] },
  };
}

const distance = (a: Cell, b: Cell): number => Math.hypot(a.row - b.row, a.column - b.column);

/** Avoids cells next to a unit, which may walk in before the input reaches the server. */
const CROWDING_PENALTY = 1.5;

/** The best legal cell within `reach` of the one aimed at, or that one if there is none. */
export function snap(aimed: Cell, reach: number, seat: Seat, ground: Ground): Cell {
  let best = { cell: aimed, penalty: Infinity };
  for (let row = aimed.row - reach; row <= aimed.row + reach; row++) {
    for (let column = aimed.column - reach; column <= aimed.column + reach; column++) {
      const cell = { row, column };
      if (!contains(ZONES[seat], cell) || !isFree(ground, cell)) continue;
      const isCrowded = ground.units.some((unit) => distance(unit, cell) <= 1);
      const penalty = distance(cell, aimed) + (isCrowded ? CROWDING_PENALTY : 0);
      if (penalty < best.penalty) best = { cell, penalty };
    }
  }
  return best.cell;
}
