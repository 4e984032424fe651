import type { CSSProperties, ReactNode } from 'react';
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
  const flights = attacks.flatMap((attack) => {
    const { side, attacker, slot, hits } = attack;
    const volley = attacks.filter((each) => each.side === side);
    const from = positionOf(health[side], attacker.index);
    return hits.map(({ target }, order) => ({
      key: `${side}-${attacker.index}-${slot}-${target.index}`,
      side,
      item: at(attacker.items, slot).name,
      // Attacks take turns, each lighting its own trails, and only the farthest hit is drawn large.
      turn: volley.indexOf(attack) / volley.length,
      isSplash: order < hits.length - 1,
      path: layout.flight(side, from, positionOf(health[otherSeat(side)], target.index)),
    }));
  });

  return (
    <div key={hasMissiles ? round : 0} className="flights" aria-hidden="true">
      <svg className="trails">
        {flights.map(({ key, side, turn, path }) => (
          <path key={key} d={path} data-side={side} style={{ '--turn': turn } as CSSProperties} />
        ))}
      </svg>
      {hasMissiles &&
        flights.map(({ key, side, item, turn, isSplash, path }) => (
          <span
            key={key}
            className={isSplash ? 'missile splash' : 'missile'}
            data-side={side}

            style={{ offsetPath: `path('${path}')`, '--turn': turn } as CSSProperties}
          >
            <Icon outline={itemIcon(item)} />
          </span>
        ))}
    </div>
  );
}
