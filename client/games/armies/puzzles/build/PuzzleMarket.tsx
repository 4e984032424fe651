import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import type { Item } from '../../../../../shared/games/armies/items.ts';
import type { Stall } from '../../builder/equip.ts';
import { Market } from '../../builder/market/Market.tsx';
import type { Held } from '../../builder/market/moves.ts';
import styles from './PuzzleMarket.module.css';

/** On a phone, more than this scroll sideways. */
const STALLS_IN_VIEW = 8;
const WIDE_STALLS_ACROSS = 3;

/** On a phone, so many stalls stand four across, and leave out some of their numbers. */
export const areNarrow = (stalls: Stall[]): boolean => stalls.length > 2 * WIDE_STALLS_ACROSS;

interface PuzzleMarketProps {
  stalls: Stall[];
  held: Held | null;
  isDraggingUnit: boolean;
  className?: string;
  onPress: (item: Item) => void;
  onGrab: (event: PointerEvent, item: Item) => void;
  onPutBack: () => void;
}

/** The stalls. While something from the army is held, all of them are one button that takes it back. */
export function PuzzleMarket(props: PuzzleMarketProps): ReactNode {
  const { stalls, held, isDraggingUnit, className, onPress, onGrab, onPutBack } = props;
  const rows = stalls.length > WIDE_STALLS_ACROSS ? 2 : 1;
  const across = Math.ceil(Math.min(stalls.length, STALLS_IN_VIEW) / rows);
  const grid = { '--count': stalls.length, '--phone-rows': rows, '--phone-across': across };
  return (
    <div className={clsx(styles.market, className)} style={grid as CSSProperties}>
      <Market
        {...{ stalls, onPress, onGrab }}
        side={0}
        inView={STALLS_IN_VIEW}
        className={clsx(styles.stalls, areNarrow(stalls) && styles.narrow)}
        held={held?.from === 'market' ? held.item : undefined}
      />
      {(held?.from === 'unit' || isDraggingUnit) && (
        <button type="button" className={styles.putBack} onClick={onPutBack}>
          {isDraggingUnit ? t`Remove the unit` : t`Put it back`}
        </button>
      )}
    </div>
  );
}
