import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { isIdle, isInRange } from '../../../../shared/games/armies/battle.ts';
import { totalOf, type Item } from '../../../../shared/games/armies/items.ts';
import { MAX_ITEMS, MAX_SLOTS } from '../../../../shared/games/armies/rules.ts';
import { place } from '../../../art/drawing.ts';
import { snore } from '../../../art/effects.ts';
import { FIGURE_BOX, Picture } from '../../../art/Picture.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { ItemIcon, UnitPicture } from '../figures/pictures.tsx';
import { itemName } from '../item-name.ts';
import { isIdleWeapon } from './draft.ts';
import { describeReplaced, type EquipPlan } from './equip.ts';
import styles from './UnitColumn.module.css';

export interface LineupUnit {
  name: string;
  items: Item[];
  /** What keeps it from fighting. */
  problem?: string | null;
  /** By slot: a tag to hang on the item. */
  tags?: ReactNode[];
  /** The slot of the item that the player has picked up. */
  heldSlot?: number;
}

interface UnitColumnProps extends ComponentProps<'button'> {
  /** Without one, the column offers to add a unit. */
  unit: LineupUnit | undefined;
  position: number;
  side: Seat;
  /** The item that the player holds, and whether it is being dragged over this column. */
  offer?: { item: Item; plan: EquipPlan; isOver: boolean };
  /** Replaces the usual words under the unit. */
  note?: ReactNode;
}

const CHEER_MS = 700;
const SNORE = place({ x: 14, y: -104, scale: 0.85 }, snore());

/** True for a moment after `value` has changed. */
function useJustChanged(value: string): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, CHEER_MS, value);
    return () => clearTimeout(timer);
  }, [value]);
  return settled !== value;
}

const isAsleep = (items: Item[], position: number): boolean =>
  items.length > 0 && isIdle(items, position);

/** The few words under a unit. */
function Note({ unit, position, side, offer, note: given }: UnitColumnProps): ReactNode {
  const note = (text: ReactNode, tone?: string): ReactNode => (
    <span className={clsx(styles.note, tone)}>{text}</span>
  );
  if (given) return note(given);
  if (offer?.plan.refusal) return note(offer.plan.refusal, clsx('error', styles.refusal));
  if (offer && isInRange(offer.item, position))
    return note(
      t({ message: 'Attacks', comment: 'A verb, under a unit: it can attack with this item.' }),
      'good',
    );
  if (offer) return note(t`Out of range`, 'warning');
  if (!unit) return null;
  if (unit.problem) return note(unit.items.length > 0 ? t`Tap to fix` : t`No item`, 'error');
  if (isAsleep(unit.items, position) || unit.items.some((item) => isIdleWeapon(item, position)))
    return note(t`Out of range`, 'warning');
  if (position > 0) return null;
  return note(
    <>
      {t({ message: 'Front', comment: 'Marks the first unit of an army. About 7 letters.' })}{' '}
      <Glyph name={side === 0 ? 'right' : 'left'} />
    </>,
    styles.front,
  );
}

/** A unit's figure, name and items. It tries on an item that is dragged over it. */
export function UnitColumn(props: UnitColumnProps): ReactNode {
  const { unit, position, side, offer, note, ...button } = props;
  const plan = offer?.plan.refusal === null ? offer.plan : undefined;
  const tried = offer?.isOver ? plan?.items : undefined;
  const items = tried ?? unit?.items ?? [];
  const isNewlyEquipped = useJustChanged(JSON.stringify(unit?.items ?? []));
  const isHappy = items.length > 0 && (tried !== undefined || isNewlyEquipped);
  const pose = isAsleep(items, position) ? 'nap' : isHappy ? 'cheer' : 'idle';
  const freeSlots = Math.min(MAX_ITEMS - items.length, MAX_SLOTS - totalOf(items, 'slots'));
  // Of two copies, the second is replaced unless both are.
  const isReplaced = (item: Item, slot: number): boolean =>
    !tried &&
    (plan?.replaced.length === items.length ||
      (plan?.replaced[0] === item && items.lastIndexOf(item) === slot));

  return (
    <button type="button" className={styles.unit} aria-disabled={offer && !plan} {...button}>
      <span className={styles.figure} data-pose={pose}>
        {unit ? (
          <UnitPicture unit={{ name: unit.name, items }} side={side} pose={pose} />
        ) : (
          <Glyph name="plus" />
        )}
        {pose === 'nap' && <Picture drawing={SNORE} viewBox={FIGURE_BOX} />}
      </span>
      {unit ? (
        <bdi data-part="unit-name" className={clsx('clip', styles.name)}>
          {unit.name}
        </bdi>
      ) : (
        <span className={clsx(styles.name, styles.add)}>{t`Add a unit`}</span>
      )}{' '}
      <span className={styles.slots} data-part="unit-items">
        {items.map((item, slot) => (
          <span
            key={slot}
            data-slot={slot}
            data-replaced={isReplaced(item, slot)}
            data-held={slot === unit?.heldSlot}
          >
            <ItemIcon item={item} side={side} />
            <span className="unseen">{itemName(item.name)} </span>
            {!tried && unit?.tags?.[slot]}
          </span>
        ))}
        {Array.from({ length: unit ? freeSlots : 0 }, (_, slot) => (
          <span key={slot} className={styles.free} />
        ))}
      </span>
      <Note {...{ unit, position, side, offer, note }} />
      {plan && <span className="unseen"> {describeReplaced(plan)}</span>}
    </button>
  );
}
