import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { PointerEvent, ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { itemName } from '../item-name.ts';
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

function Stats({ item, isCompact }: { item: Item; isCompact?: boolean }): ReactNode {
  const { att, def, range, radius } = item;
  return (
    <span className={styles.stats} data-part="stats">
      <span>
        <Trans comment="Attack. 3 or 4 letters.">
          <b>{att}</b> att
        </Trans>{' '}
      </span>
      <span>
        <Trans comment="Defence. 3 or 4 letters.">
          <b>{def}</b> def
        </Trans>{' '}
      </span>
      {isCompact && (
        <>
          <span>
            <Trans comment="About 6 letters.">
              <b>{range}</b> range
            </Trans>{' '}
          </span>
          <span>
            <Trans comment="About 6 letters.">
              <b>{radius}</b> radius
            </Trans>{' '}
          </span>
        </>
      )}
    </span>
  );
}

/** The items on offer, each to be tapped or dragged. */
export function Stalls(props: StallsProps): ReactNode {
  const { stalls, side, showsPrices, held, isCompact, className, onPress, onGrab } = props;
  const Frame = onPress ? 'button' : 'div';
  return (
    <ul
      className={clsx(styles.stalls, isCompact && styles.compact, className)}
      aria-label={t`Items`}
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
                <bdi className={styles.name}>{itemName(item.name)}</bdi>{' '}
                {showsPrices && (
                  <span className={styles.price}>
                    <span className="unseen">{t`price`} </span>
                    {item.price}
                  </span>
                )}
              </span>{' '}
              {item.slots !== 1 && (
                <span className={styles.slots}>
                  {plural({ count: item.slots }, { one: '# slot', other: '# slots' })}
                </span>
              )}
              {tag && <span className={styles.tag}> {tag}</span>}
            </span>{' '}
            <span className={styles.counter}>
              <Stats item={item} isCompact={isCompact} /> <RangeDiagram item={item} />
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
