import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { MAX_SLOTS, type Rules } from '../../../../shared/games/armies/rules.ts';
import { withItem } from '../../../../shared/games/armies/search/lineup.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { isIdleWeapon, itemsOf, whyUnavailable } from './draft.ts';
import { ItemButton } from './ItemButton.tsx';
import { BudgetBar } from './BudgetBar.tsx';
import styles from './ItemPicker.module.css';

interface ItemPickerProps {
  army: Army;
  position: number;
  slot: number;
  rules: Rules;
  onEquip: (items: string[]) => void;
  onClose: () => void;
}

export function ItemPicker({
  army,
  position,
  slot,
  rules,
  onEquip,
  onClose,
}: ItemPickerProps): ReactNode {
  const unit = at(army.units, position);
  const carried = itemsOf(unit, rules);
  const current = carried[slot];
  const other = carried.find((_, index) => index !== slot);
  const equip = (items: Item[]): void => onEquip(items.map(({ name }) => name));

  return (
    <Dialog title={`Equip ${unit.name}`} isWide onClose={onClose}>
      <p className={clsx('muted', styles.legend)}>
        Round dots are the positions from which an item attacks; this unit’s is ringed. Red squares
        are the enemies that it hits.
      </p>
      <BudgetBar army={army} rules={rules} />
      <ul className={styles.items}>
        {rules.items
          .filter(({ slots }) => slots <= MAX_SLOTS)
          .map((item) => {
            const after = withItem(carried, slot, item);
            const unavailable = whyUnavailable(item, { army, position, after }, rules);
            return (
              <li key={item.name}>
                <ItemButton
                  item={item}
                  position={position}
                  rules={rules}
                  data-lit={!unavailable && !isIdleWeapon(item, position)}
                  aria-current={item === current}
                  aria-disabled={unavailable !== null}
                  onClick={() => unavailable ?? equip(after)}
                >
                  <small className={styles.note}>
                    {item.slots} {item.slots === 1 ? 'slot' : 'slots'}
                    {other && after.length === 1 && `, drops ${other.name}`}
                  </small>
                  {unavailable && (
                    <small className={clsx('error', styles.note)}>{unavailable}</small>
                  )}
                  {!unavailable && isIdleWeapon(item, position) && (
                    <small className={clsx('warning', styles.note)}>Out of range here</small>
                  )}
                </ItemButton>
              </li>
            );
          })}
      </ul>
      {current && (
        <Button onClick={() => equip(carried.toSpliced(slot, 1))}>Remove the {current.name}</Button>
      )}
    </Dialog>
  );
}
