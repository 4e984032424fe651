import type { ReactNode } from 'react';
import type { Unit } from '../../../../shared/games/armies/army.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { MAX_SLOTS, type Rules } from '../../../../shared/games/armies/rules.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { isIdleWeapon, itemsOf, withItem } from './draft.ts';
import { ItemFacts } from './ItemFacts.tsx';

interface ArmouryProps {
  unit: Unit;
  position: number;
  slot: number;
  rules: Rules;
  onEquip: (items: string[]) => void;
  onClose: () => void;
}

export function Armoury({
  unit,
  position,
  slot,
  rules,
  onEquip,
  onClose,
}: ArmouryProps): ReactNode {
  const carried = itemsOf(unit, rules);
  const current = carried[slot];
  const other = carried.find((_, index) => index !== slot);
  const equip = (items: Item[]): void => onEquip(items.map(({ name }) => name));

  return (
    <Dialog title={`Equip ${unit.name}`} isWide onClose={onClose}>
      <p className="muted armoury-key">
        Round dots are the positions from which an item attacks; this unit’s is ringed. Red squares
        are the enemies that it hits.
      </p>
      <ul className="armoury">
        {rules.items
          .filter(({ slots }) => slots <= MAX_SLOTS)
          .map((item) => {
            const after = withItem(carried, slot, item);
            return (
              <li key={item.name}>
                <button
                  type="button"
                  className="gear"
                  data-lit={!isIdleWeapon(item, position)}
                  aria-current={item === current}
                  onClick={() => equip(after)}
                >
                  <ItemFacts item={item} position={position} />
                  <small className="gear-note">
                    {item.slots} {item.slots === 1 ? 'slot' : 'slots'}
                    {other && after.length === 1 && `, drops ${other.name}`}
                  </small>
                  {isIdleWeapon(item, position) && (
                    <small className="gear-note warning">Out of range here</small>
                  )}
                </button>
              </li>
            );
          })}
      </ul>
      {current && (
        <button type="button" className="button" onClick={() => equip(carried.toSpliced(slot, 1))}>
          Put down the {current.name}
        </button>
      )}
    </Dialog>
  );
}
