import type { ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Army } from '../../../shared/games/armies/army.ts';
import { findItem, type Item } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import type { LineupProps } from '../game-client.ts';
import { LineupRow } from '../LineupRow.tsx';
import { UnitPicture } from './figures/pictures.tsx';
import { itemName } from './item-name.ts';

interface ArmyLineupProps {
  army: Army;
  table: readonly Item[];
  side: Seat;
}

export function ArmyLineup({ army: { units }, table, side }: ArmyLineupProps): ReactNode {
  return (
    <LineupRow
      side={side}
      label={units.map(({ name, items }) => [name, ...items.map(itemName)].join(' ')).join(', ')}
    >
      {units.map(({ name, items }, index) => (
        <UnitPicture
          key={index}
          unit={{ name, items: items.map((item) => findItem(table, item) ?? item) }}
          side={side}
        />
      ))}
    </LineupRow>
  );
}

export function Lineup({ match, seat, side }: LineupProps<Rules, Setup, View>): ReactNode {
  return (
    <ArmyLineup army={match.setup.armies[seat]} table={match.rules.values.items} side={side} />
  );
}
