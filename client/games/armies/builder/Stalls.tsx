import { clsx } from 'clsx';
import type { PointerEvent, ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { RangeDiagram } from '../RangeDiagram.tsx';
import type { Stall } from './equip.ts';
import styles from './Stalls.module.css';

interface StallsProps {
  stalls: Stall[];
  side: Seat;
  showsPrices: boolean;
  /** The item that the player has picked up. */
  held?: Item;
  /** Low stalls that give range and radius as numbers, for a screen that does not scroll. */
  isCompact?: boolean;
  className?: string;
  /** Without it, the stalls are only for looking at. */
  onPress?: (item: Item) => void;
  onGrab?: (event: PointerEvent, item: Item) => void;
}

const STATS = ['att', 'def', 'range', 'radius'] as const;

/** The items on offer, each to be tapped or dragged. */
export function Stalls(props: StallsProps): ReactNode {
  const { stalls, side, showsPrices, held, isCompact, className, onPress, onGrab } = props;
  const Frame = onPress ? 'button' : 'div';
  return (
    <ul
      className={clsx(styles.stalls, isCompact && styles.compact, className)}
      aria-label="Items"
      data-part="stalls"
      tabIndex={onPress ? undefined : 0}
    >
      {stalls.map(({ item, refusal, warning, tag }) => (
        <li key={item.name}>
          <Frame
            className={styles.stall}
            {...(onPress && {
              type: 'button',
              'aria-pressed': item === held,
              'aria-disabled': refusal !== null,
              onClick: () => refusal ?? onPress(item),
              onPointerDown: (event: PointerEvent) => refusal ?? onGrab?.(event, item),
            })}
          >
            <span className={styles.display}>
              <span className={styles.picture} data-part="handle">
                <ItemIcon item={item} side={side} />
              </span>
              <span className={styles.label}>
                <bdi className={styles.name}>{item.name}</bdi>{' '}
                {showsPrices && (
                  <span className={styles.price}>
                    <span className="unseen">price </span>
                    {item.price}
                  </span>
                )}
              </span>{' '}
              {item.slots !== 1 && <span className={styles.slots}>{item.slots} slots</span>}
              {tag && <span className={styles.tag}> {tag}</span>}
            </span>{' '}
            <span className={styles.counter}>
              <span className={styles.stats} data-part="stats">
                {STATS.slice(0, isCompact ? undefined : 2).map((stat) => (
                  <span key={stat}>
                    <b>{item[stat]}</b> {stat}{' '}
                  </span>
                ))}
              </span>{' '}
              <RangeDiagram item={item} />
            </span>{' '}
            {refusal && (
              <span className={clsx('error', styles.note, styles.refusal)}>{refusal}</span>
            )}
            {!refusal && warning && <span className={clsx('warning', styles.note)}>{warning}</span>}
          </Frame>
        </li>
      ))}
    </ul>
  );
}
