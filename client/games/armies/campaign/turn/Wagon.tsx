import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { PointerEvent, ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Item } from '../../../../../shared/games/armies/items.ts';
import { line, outlined, oval, place, repeat, rod } from '../../../../art/drawing.ts';
import { GOLD, LEATHER, PALE_WOOD, WOOD } from '../../../../art/palette.ts';
import { Picture } from '../../../../art/Picture.tsx';
import { ItemIcon } from '../../figures/pictures.tsx';
import { itemName } from '../../item-name.ts';
import styles from './Wagon.module.css';

const WHEEL = [
  outlined(oval(0, 0, 18), WOOD[0]),
  outlined(oval(0, 0, 12.5), LEATHER[1], 2),
  repeat(3, (n) => place({ turn: n * 60 }, line('M-11 0H11', 2.6, PALE_WOOD[0]))),
  outlined(oval(0, 0, 4), GOLD[0], 2),
];
const SHAFT = rod('M4 5L38 15', 4, WOOD[0]);

/** As many kinds of item as a phone shows without scrolling. */
const BAYS = 4;

/** The wagon's picture, sized by the font, around whatever it holds. */
export const WagonFrame = ({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode => (
  <span className={clsx(styles.wagon, className)}>
    <Picture drawing={SHAFT} viewBox="0 0 40 20" className={styles.shaft} />
    <span className={styles.body}>{children}</span>
    <Picture drawing={WHEEL} viewBox="-20 -20 40 40" className={styles.wheel} />
  </span>
);

interface WagonProps {
  /** With repeats. */
  items: Item[];
  side: Seat;
  held: Item | undefined;
  /** Makes the whole wagon one button, while the player holds something that can go in it. */
  stowing?: { label: string; isOver: boolean; onPress: () => void };
  onPress: (item: Item) => void;
  onGrab: (event: PointerEvent, item: Item) => void;
}

/** The player's own wagon, whose items can be tapped or dragged. */
export function Wagon({ items, side, held, stowing, onPress, onGrab }: WagonProps): ReactNode {
  const kinds = [...new Set(items)];
  return (
    <div className={styles.own} role="group" aria-label={t`Your wagon`} data-part="wagon">
      <WagonFrame>
        <span className={styles.title} aria-hidden="true">
          {t`Wagon`}
        </span>
        <span className={clsx(styles.bays, kinds.length > BAYS && styles.scrolls)}>
          {kinds.map((item) => {
            const count = items.filter((each) => each === item).length;
            return (
              <button
                key={item.name}
                type="button"
                aria-pressed={item === held}
                onClick={() => onPress(item)}
                onPointerDown={(event) => onGrab(event, item)}
              >
                <ItemIcon item={item} side={side} />
                <span className="unseen">{itemName(item.name)} </span>
                {count > 1 && <b>×{count}</b>}
              </button>
            );
          })}
          {Array.from({ length: BAYS - kinds.length }, (_, bay) => (
            <span key={bay} />
          ))}
        </span>
      </WagonFrame>
      {stowing && (
        <button
          type="button"
          className={clsx(styles.stow, stowing.isOver && styles.over)}
          onClick={stowing.onPress}
        >
          {stowing.label}
        </button>
      )}
    </div>
  );
}
