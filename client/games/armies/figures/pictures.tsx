import { clsx } from 'clsx';
import { useMemo, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { place } from '../../../art/drawing.ts';
import { FIGURE_BOX, ICON_BOX, Picture } from '../../../art/Picture.tsx';
import type { PoseName } from '../../../art/poses.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { artNameOf, drawIcon } from './item-art.ts';
import { figureOf, type DrawnUnit } from './unit-figure.ts';

interface ItemIconProps {
  item: Item | string;
  side?: Seat;
  className?: string;
}

export function ItemIcon({ item, side = 0, className }: ItemIconProps): ReactNode {
  const name = artNameOf(item);
  const drawing = useMemo(() => drawIcon(name, side), [name, side]);
  return <Picture drawing={drawing} viewBox={ICON_BOX} className={clsx('icon', className)} />;
}

export function PickIcon({ name }: { name: string }): ReactNode {
  return <ItemIcon item={name} />;
}

interface UnitPictureProps {
  unit: DrawnUnit;
  side?: Seat;
  pose?: PoseName;
  className?: string;
}

/** A unit that faces the enemy, as it does on the battlefield. */
export function UnitPicture({ unit, side = 0, pose, className }: UnitPictureProps): ReactNode {
  const drawn = useStable({ name: unit.name, items: unit.items });
  const drawing = useMemo(
    () => place({ isMirrored: side === 1 }, figureOf(drawn, side).draw(pose)),
    [drawn, side, pose],
  );
  return <Picture drawing={drawing} viewBox={FIGURE_BOX} className={className} />;
}
