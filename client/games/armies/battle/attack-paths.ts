import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/armies/battle.ts';
import type { Curve } from './curve.ts';
import { positionOf, type Health } from './history.ts';
import type { Layout } from './layout.ts';

/** One attack, as it is drawn. */
export interface AttackPath {
  key: string;
  side: Seat;
  item: string;
  /** When it launches among its side's attacks: 0 for the first, below 1 for the last. */
  launchOrder: number;
  /** One to each unit that it hits, the farthest last. */
  curves: Curve[];
}

/** `health` is from the start of the round, so that paths use the positions before any deaths. */
export function attackPathsOf(attacks: Attack[], health: Health, layout: Layout): AttackPath[] {
  return attacks.map((attack) => {
    const { side, attacker, slot, hits } = attack;
    const ofSide = attacks.filter((each) => each.side === side);
    const from = positionOf(health[side], attacker.index);
    return {
      key: `${side}-${attacker.index}-${slot}`,
      side,
      item: at(attacker.items, slot).name,
      launchOrder: ofSide.indexOf(attack) / ofSide.length,
      curves: hits.map(({ target }) =>
        layout.flight(side, from, positionOf(health[otherSeat(side)], target.index)),
      ),
    };
  });
}
