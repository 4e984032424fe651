import type { ReactNode } from 'react';
import { checkUnit, type Unit } from '../../../../shared/games/armies/army.ts';
import { isInRange } from '../../../../shared/games/armies/battle.ts';
import { totalOf } from '../../../../shared/games/armies/items.ts';
import {
  MAX_ITEMS,
  MAX_NAME_LENGTH,
  MAX_SLOTS,
  type Rules,
} from '../../../../shared/games/armies/rules.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { asSentence } from '../../../ui/ErrorText.tsx';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import { figureFor } from '../art.ts';
import { isIdleWeapon, itemsOf, oneWord } from './draft.ts';
import { AddItemButton, ItemButton } from './ItemButton.tsx';
import styles from './UnitEditor.module.css';

interface UnitEditorProps {
  unit: Unit;
  position: number;
  isLast: boolean;
  rules: Rules;
  onRename: (name: string) => void;
  onEquip: (slot: number) => void;
  onMove: (step: -1 | 1) => void;
  onRemove: () => void;
}

export function UnitEditor(props: UnitEditorProps): ReactNode {
  const { unit, position, isLast, rules, onRename, onEquip, onMove, onRemove } = props;
  const items = itemsOf(unit, rules);
  const slots = totalOf(items, 'slots');
  const idle = new Set(items.filter((item) => isIdleWeapon(item, position)));
  const unknown = unit.items.length > items.length;
  const name = oneWord(unit.name);
  const checked = checkUnit({ ...unit, name }, rules);

  const moveButton = (step: -1 | 1, isAtEnd: boolean): ReactNode => (
    <IconButton
      glyph={step < 0 ? 'left' : 'right'}
      label={`Move ${unit.name} ${step < 0 ? 'forward' : 'back'}`}
      className={styles.move}
      data-step={step}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || onMove(step)}
    />
  );

  return (
    <li className={styles.editor} aria-label={`Position ${position}`}>
      <p className={styles.place}>
        <span className="caption">{position === 0 ? '0 · Front' : `Position ${position}`}</span>
        <span className="muted">
          {totalOf(items, 'def')} def · {slots}/{MAX_SLOTS} slots
        </span>
      </p>
      <Icon outline={figureFor(unit.items)} className={styles.figure} />
      <input
        className="input"
        dir="auto"
        aria-label={`Name of the unit at position ${position}`}
        aria-invalid={unit.name.trim() === ''}
        placeholder="Name"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={unit.name}
        onChange={({ target }) => onRename(target.value)}
        onBlur={() => name === unit.name || onRename(name)}
      />
      <div className={styles.items}>
        {items.map((item, slot) => (
          <ItemButton
            key={slot}
            item={item}
            position={position}
            rules={rules}
            data-lit={isInRange(item, position)}
            data-slots={item.slots}
            onClick={() => onEquip(slot)}
          />
        ))}
        {items.length < MAX_ITEMS && slots < MAX_SLOTS && (
          <AddItemButton onClick={() => onEquip(items.length)} />
        )}
      </div>
      <div className={styles.warnings}>
        {unknown && (
          <p className="error">
            This unit has an item that these rules lack. Choose its items again.
          </p>
        )}
        {!unknown && !checked.ok && <p className="error">{asSentence(checked.error.message)}</p>}
        {[...idle].map((item) => (
          <p key={item.name} className="warning">
            <Glyph name="warning" />
            The {item.name} is out of range until this unit reaches position {item.range}.
          </p>
        ))}
      </div>
      {/* Keyed by unit, so that a double tap cannot remove or move two different units. */}
      <div key={name} className={styles.controls}>
        {moveButton(-1, position === 0)}
        {moveButton(1, isLast)}
        <IconButton glyph="close" label={`Remove ${unit.name}`} onClick={onRemove} />
      </div>
    </li>
  );
}
