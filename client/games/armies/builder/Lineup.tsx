import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { CSSProperties, PointerEvent, ReactNode, SyntheticEvent } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { isInRange } from '../../../../shared/games/armies/battle.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { MAX_UNITS } from '../../../../shared/games/armies/rules.ts';
import { POSITIONS } from '../RangeDiagram.tsx';
import { oneWord } from './draft.ts';
import type { EquipPlan } from './equip.ts';
import { UnitColumn, type LineupUnit } from './UnitColumn.tsx';
import { numberIn } from './use-drag.ts';
import styles from './Lineup.module.css';

interface LineupProps {
  units: LineupUnit[];
  side: Seat;
  selected?: number;
  /** The item that the player holds, and what giving it would do at each position. */
  offer?: { item: Item; plans: EquipPlan[] };
  /** Replaces the usual words under the unit at a position, where it returns any. */
  noteAt?: (position: number) => ReactNode;
  /** The position of the unit that is being dragged. */
  dragged?: number;
  /** The position that a drag is over. */
  over: number | null;
  /** The position just behind the last unit asks for a new unit. `slot` is that of a touched item. */
  onPress: (position: number, slot?: number) => void;
  onGrab: (event: PointerEvent, position: number, slot?: number) => void;
}

const slotOf = ({ nativeEvent }: SyntheticEvent): number | undefined =>
  numberIn(
    nativeEvent.composedPath().filter((each) => each instanceof Element),
    'data-slot',
  );

/** Names may repeat. A key that follows its unit lets the unit slide to a new place. */
function keyOf(units: LineupUnit[], position: number): string {
  const names = units.map(({ name }) => oneWord(name));
  const name = names[position];
  const namesakes = names.slice(0, position).filter((other) => other === name);
  return name === undefined ? 'new' : `${namesakes.length} ${name}`;
}

/** An army in a row that faces the enemy, as on the battlefield. Each column is a drop target. */
export function Lineup(props: LineupProps): ReactNode {
  const { units, side, selected, offer, noteAt, dragged, over, onPress, onGrab } = props;
  const columns = POSITIONS.slice(0, Math.min(units.length + 1, MAX_UNITS));
  const target = over === null ? null : Math.min(over, offer ? units.length : units.length - 1);
  // The others make room for a dragged unit before it is dropped.
  const order =
    dragged === undefined || target === null
      ? columns
      : columns.toSpliced(dragged, 1).toSpliced(target, 0, dragged);

  return (
    <div className={clsx(styles.lineup, side === 1 && styles.facesLeft)}>
      {POSITIONS.map((position) => (
        <div
          key={position}
          className={styles.place}
          style={{ '--place': position } as CSSProperties}
          data-position={position}
          data-lit={offer !== undefined && isInRange(offer.item, position)}
          data-chosen={position === (target ?? selected)}
        />
      ))}
      <ol aria-label={t`Units, from the front`}>
        {columns.map((position) => {
          const [unit, plan] = [units[position], offer?.plans[position]];
          return (
            <li
              key={keyOf(units, position)}
              className={clsx(styles.column, position === dragged && styles.dragged)}
              style={{ '--place': order.indexOf(position) } as CSSProperties}
              aria-label={t`Position ${position}`}
            >
              <UnitColumn
                unit={unit}
                position={order.indexOf(position)}
                side={side}
                offer={offer && plan && { item: offer.item, plan, isOver: position === target }}
                note={noteAt?.(position)}
                data-unit={position}
                aria-expanded={unit && !offer ? position === selected : undefined}
                onClick={(event) => onPress(position, slotOf(event))}
                onPointerDown={(event) => unit && onGrab(event, position, slotOf(event))}
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
