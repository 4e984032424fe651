import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Fighter } from '../../../../shared/games/armies/battle.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import type { Layout } from '../scene/layout.ts';
import type { Formation, UnitState } from '../scene/round.ts';
import styles from './Plates.module.css';

export interface UnitId {
  side: Seat;
  index: number;
}

/** What to pin on the plate of each unit, in the order in which they were submitted. */
export type Tags = BySeat<ReactNode[]>;

const LOW_HP = 25;
const MIN_FULL_PLATE = 56;
/** For this long after the field changes size, plates jump to their places instead of sliding. */
const RESIZE_MS = 100;

function describeRank({ hp, rank: position, isNapping }: UnitState): string {
  if (hp === 0) return t({ message: 'Down.', comment: 'A unit has fallen.' });
  if (position === 0) return t`At the front.`;
  return isNapping ? t`Out of range at position ${position}.` : t`At position ${position}.`;
}

interface PlateProps extends UnitId, UnitState {
  name: string;
  tag: ReactNode;
  layout: Layout;
  isSelected: boolean;
  onSelect: (unit: UnitId | null) => void;
}

const Plate = memo(function Plate(props: PlateProps): ReactNode {
  const { side, index, name, tag, hp, rank, layout, isSelected, onSelect } = props;
  const { x, y, scale } = layout.spot(side, rank);
  // eslint-disable-next-line lingui/no-unlocalized-strings -- CSS.
  const style = { translate: `${x}px ${y}px`, '--scale-px': `${scale}px`, zIndex: Math.round(y) };
  return (
    <li
      className={styles.unit}
      data-part="unit"
      data-down={hp === 0}
      style={style as CSSProperties}
    >
      <button
        type="button"
        aria-expanded={isSelected}
        onClick={() => onSelect(isSelected ? null : { side, index })}
      >
        <span className={clsx(styles.plate, hp <= LOW_HP && styles.low)} data-part="plate">
          <bdi className="clip" data-part="unit-name">
            {name}
          </bdi>{' '}
          <b data-part="unit-hp">{hp}</b>
          <span className={styles.bar} style={{ backgroundSize: `${(100 * hp) / FULL_HP}%` }} />
        </span>{' '}
        <span className="unseen">
          {t({ message: 'HP.', comment: 'Read aloud after a unit’s health points.' })}{' '}
          {describeRank(props)}
        </span>
        {tag && hp > 0 && <span className={styles.tag}> {tag}</span>}
      </button>
    </li>
  );
});

interface PlatesProps {
  names: BySeat<string>;
  fighters: BySeat<Fighter[]>;
  formation: Formation;
  layout: Layout;
  tags?: Tags;
  selected: UnitId | null;
  onSelect: (unit: UnitId | null) => void;
}

/** Each unit's name and health, and a button that covers its figure. */
export function Plates({
  names,
  fighters,
  formation,
  layout,
  tags,
  selected,
  onSelect,
}: PlatesProps): ReactNode {
  const isResizing = useLagged(layout, RESIZE_MS) !== layout;
  return SEATS.map((side) => (
    <ol
      key={side}
      className={clsx(
        styles.army,
        isResizing && styles.resizing,
        layout.plateWidth < MIN_FULL_PLATE && styles.tiny,
      )}
      data-side={side}
      aria-label={t`Army of ${{ name: names[side] }}`}
      style={{ '--plate': `${layout.plateWidth}px` } as CSSProperties}
    >
      {fighters[side].map(({ name, index }) => (
        <Plate
          key={index}
          {...at(formation[side], index)}
          {...{ side, index, name, layout, onSelect }}
          tag={tags?.[side][index]}
          isSelected={selected?.side === side && selected.index === index}
        />
      ))}
    </ol>
  ));
}
