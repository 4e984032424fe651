import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { itemIcon } from '../art.ts';
import { positionOf, type Health } from './history.ts';
import type { Layout } from './layout.ts';

interface FlightsProps {
  round: number;
  attacks: Attack[];
  /** At the start of the round, which gives the positions that it was fought from. */
  health: Health;
  layout: Layout;
  hasMissiles: boolean;
}

/** A trail from each attacker to exactly the units that it hits, and its item flying along it. */
export function Flights({ round, attacks, health, layout, hasMissiles }: FlightsProps): ReactNode {
  const flights = attacks.flatMap(({ side, attacker, slot, hits }) =>
    hits.map(({ target }) => ({
      key: `${side}-${attacker.index}-${slot}-${target.index}`,
      side,
      slot,
      item: at(attacker.items, slot).name,
      path: layout.flight(
        side,
        positionOf(health[side], attacker.index),
        positionOf(health[otherSeat(side)], target.index),
      ),
    })),
  );
  const trails = new Map(flights.map(({ path, side }) => [path, side]));

  return (
    <div key={hasMissiles ? round : 0} className="flights" aria-hidden="true">
      <svg className="trails">
        {Array.from(trails, ([path, side]) => (
          <path key={path} d={path} data-side={side} />
        ))}
      </svg>
      {hasMissiles &&
        flights.map(({ key, side, slot, item, path }) => (
          <span
            key={key}
            className="missile"
            data-side={side}
            data-slot={slot}
            style={{ offsetPath: `path('${path}')` }}
          >
            <Icon outline={itemIcon(item)} />
          </span>
        ))}
    </div>
  );
}
