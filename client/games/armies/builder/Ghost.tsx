import type { ReactNode, Ref } from 'react';
import { createPortal } from 'react-dom';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { ItemIcon, UnitPicture } from '../figures/pictures.tsx';
import type { DrawnUnit } from '../figures/unit-figure.ts';
import styles from './Ghost.module.css';

interface GhostProps {
  ref: Ref<HTMLDivElement>;
  item: Item | undefined;
  unit: DrawnUnit | undefined;
  side: Seat;
}

/** What follows the pointer in a drag. It is in the body, since a CSS container would offset it. */
export const Ghost = ({ ref, item, unit, side }: GhostProps): ReactNode =>
  createPortal(
    <div ref={ref} className={styles.ghost} data-part="ghost">
      {item && <ItemIcon item={item} side={side} />}
      {unit && <UnitPicture unit={unit} side={side} pose="cheer" />}
    </div>,
    document.body,
  );
