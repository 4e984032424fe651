import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { LineupUnit } from '../UnitColumn.tsx';
import { RangeDiagram } from '../../RangeDiagram.tsx';
import { ItemFacts } from './ItemFacts.tsx';
import type { Held } from './moves.ts';
import styles from './cards.module.css';

interface HeldCardProps {
  held: Held;
  units: LineupUnit[];
  side: Seat;
  className?: string;
  onPickSlot: (slot: number) => void;
  onDismiss: () => void;
}

/** The numbers of an item that was picked up, or the selected unit's items as full-size buttons. */
export function HeldCard({
  held,
  units,
  side,
  className,
  onPickSlot,
  onDismiss,
}: HeldCardProps): ReactNode {
  if (held.item) {
    return (
      <div className={clsx(styles.card, styles.passive, className)} data-part="item-card">
        <ItemFacts item={held.item} side={side} />
        <RangeDiagram item={held.item} />
      </div>
    );
  }
  const unit = units[held.position];
  if (!unit) return null;
  return (
    <div
      className={clsx(styles.card, className)}
      role="group"
      aria-label={t`What ${{ unit: unit.name }} carries`}
      data-part="unit-card"
    >
      {unit.items.map((item, slot) => (
        <Button key={slot} onClick={() => onPickSlot(slot)}>
          <ItemFacts item={item} side={side} />
        </Button>
      ))}
      <Button className={clsx('danger', styles.dismiss)} onClick={onDismiss}>
        {t`Remove unit`}
      </Button>
    </div>
  );
}
