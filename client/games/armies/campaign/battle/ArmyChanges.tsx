import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SEATS, type BySeat, type Seat } from '../../../../../shared/engine/seat.ts';
import type { Changes } from '../../../../../shared/games/armies/campaign/changes.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { itemsNamed, type Item } from '../../../../../shared/games/armies/items.ts';
import { rulesIn } from '../../../../../shared/games/armies/view.ts';
import { ItemIcon } from '../../figures/pictures.tsx';
import { itemName } from '../../item-name.ts';
import { stakesOf } from './score.ts';
import styles from './ArmyChanges.module.css';

const MOST_LARGE_ICONS = 6;
const MOST_NAMED_ON_PHONE = 3;
const KINDS = ['bought', 'fromWagon', 'toWagon'] as const;
const LABELS = { bought: t`Bought`, fromWagon: t`From wagon`, toWagon: t`To wagon` };
const STAKES = { matchPoint: t`Match point`, deciding: t`Deciding battle`, last: t`Last battle` };

const itemCount = (changes: Changes): number => KINDS.flatMap((kind) => changes[kind]).length;

interface SideChangesProps {
  side: Seat;
  changes: Changes;
  table: readonly Item[];
}

function SideChanges({ side, changes, table }: SideChangesProps): ReactNode {
  const kinds = KINDS.filter((kind) => changes[kind].length > 0);
  if (kinds.length === 0)
    return (
      <p className={styles.noItems}>
        {changes.isSame
          ? t`Same army`
          : t({
              message: 'Rearranged',
              comment: 'Said of an army with the same items in other places.',
            })}
      </p>
    );
  return kinds.map((kind) => (
    <div key={kind} className={styles.group} data-kind={kind}>
      <p aria-hidden="true">{LABELS[kind]}</p>
      <ul aria-label={LABELS[kind]}>
        {itemsNamed(table, changes[kind]).map((item, index) => (
          <li key={index}>
            <ItemIcon item={item} side={side} />
            <bdi className="clip">{itemName(item.name)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  ));
}

interface ArmyChangesProps {
  setup: Setup;
  view: View;
  names: BySeat<string>;
}

/** What each side has changed since the last battle, shown while the armies march in. */
export function ArmyChanges({ setup, view, names }: ArmyChangesProps): ReactNode {
  const stakes = stakesOf(setup, view);
  const table = rulesIn(setup).items;
  const mostItems = Math.max(...view.changes.map(itemCount));
  return (
    <div
      className={clsx(
        styles.changes,
        mostItems > MOST_LARGE_ICONS && styles.crowded,
        stakes && styles.withStakes,
      )}
      data-part="changes"
    >
      {SEATS.map((side) => (
        <div
          key={side}
          className={clsx(
            styles.card,
            itemCount(view.changes[side]) > MOST_NAMED_ON_PHONE && styles.full,
          )}
          data-side={side}
          role="group"
          aria-label={t`Changes of ${{ player: names[side] }}`}
        >
          <SideChanges side={side} changes={view.changes[side]} table={table} />
        </div>
      ))}
      {stakes && (
        <p className={styles.stakes} data-side={'side' in stakes ? stakes.side : undefined}>
          {STAKES[stakes.kind]}
        </p>
      )}
    </div>
  );
}
