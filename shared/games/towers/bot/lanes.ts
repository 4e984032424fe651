import type { Seat } from '../../../engine/seat.ts';
import type { Card } from '../cards.ts';
import { columnFor, isTopLane } from '../map.ts';
import { cardOf, type Rules } from '../rules.ts';
import type { FieldView } from '../view.ts';

/** A cell from the bot's side. Depth is the column, counted from its own wall. */
export interface Spot {
  row: number;
  depth: number;
}

export interface Troop extends Spot {
  card: Card;
  /** Its cost, scaled by the health it has left. */
  value: number;
}

export interface Lane {
  /** The row along which units reach the bridge. */
  row: number;
  /** Both lists leave out dancers, and run from the bot's own wall outward. */
  friends: Troop[];
  enemies: Troop[];
  /** Whether this lane is the farther from the enemy's main tower. Fair lanes are equally far. */
  isSheltered: boolean;
  /** The health of the tower that enemies in this lane reach first, in percent. */
  homeHealth: number;
  /** The health of the enemy's side tower, in percent. */
  targetHealth: number;
}

export const valueOf = (troops: Troop[]): number =>
  troops.reduce((sum, { value }) => sum + value, 0);

export function lanesIn({ towers, units }: FieldView, seat: Seat, rules: Rules): Lane[] {
  return (['top', 'down'] as const).map((place) => {
    const troops = (isFriend: boolean): Troop[] =>
      units
        .filter(
          (unit) => (unit.seat === seat) === isFriend && isTopLane(unit) === (place === 'top'),
        )
        .map(({ card: code, row, column, health }) => {
          const card = cardOf(rules, code);
          return {
            row,
            depth: columnFor(seat, column),
            card,
            value: (card.cost * health) / 100,
          };
        })
        .filter(({ card }) => card.behaviour !== 'dancer')
        .sort((a, b) => a.depth - b.depth);
    const target = towers.find(({ site }) => site.seat !== seat && site.place === place);
    const ownTowers = towers.filter(({ site }) => site.seat === seat);
    const home =
      ownTowers.find(({ site }) => site.place === place) ??
      ownTowers.find(({ site }) => site.place === 'main');
    return {
      row: place === 'top' ? 6 : 15,
      friends: troops(true),
      enemies: troops(false),
      isSheltered: rules.edition !== 'fair' && (place === 'top') === (seat === 0),
      homeHealth: home?.health ?? 0,
      targetHealth: target?.health ?? 0,
    };
  });
}
