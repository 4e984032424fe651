import './unit-editor.css';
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
import { asSentence } from '../../../ui/ErrorText.tsx';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import { figureFor } from '../art.ts';
import { isIdleWeapon, itemsOf, oneWord } from './draft.ts';
import { ItemFacts } from './ItemButton.tsx';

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
    <button
      type="button"
      className="button quiet square move"
      data-step={step}
      aria-label={`Move ${unit.name} ${step < 0 ? 'forward' : 'back'}`}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || onMove(step)}
    >
      <Glyph name={step < 0 ? 'left' : 'right'} />
    </button>
  );

  return (
    <li className="unit-editor" aria-label={`Position ${position}`}>
      <p className="unit-place">
        <span className="caption">{position === 0 ? '0 · Front' : `Position ${position}`}</span>
        <span className="muted">
          {totalOf(items, 'def')} def · {slots}/{MAX_SLOTS} slots
        </span>
      </p>
      <Icon outline={figureFor(unit.items)} className="unit-figure" />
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
      <div className="unit-gear">
        {items.map((item, slot) => (
          <button
            key={slot}
            type="button"
            className="gear"
            data-lit={isInRange(item, position)}
            data-slots={item.slots}
            onClick={() => onEquip(slot)}
          >
            <ItemFacts item={item} position={position} rules={rules} />
          </button>
        ))}
        {items.length < MAX_ITEMS && slots < MAX_SLOTS && (
          <button type="button" className="gear vacant" onClick={() => onEquip(items.length)}>
            <Glyph name="plus" /> Add an item
          </button>
        )}
      </div>
      <div className="unit-warnings">
        {unknown && <p className="error">These rules lack an item of this unit. Equip it anew.</p>}
        {!unknown && !checked.ok && <p className="error">{asSentence(checked.error.message)}</p>}
        {[...idle].map((item) => (
          <p key={item.name} className="warning">
            <Glyph name="warning" />
            The {item.name} is out of range until this unit reaches position {item.range}.
          </p>
        ))}
      </div>
      {/* Another unit gets new buttons, so that a double tap cannot remove or move two. */}
      <div key={name} className="unit-controls">
        {moveButton(-1, position === 0)}
        {moveButton(1, isLast)}
        <button
          type="button"
          className="button quiet square"
          aria-label={`Remove ${unit.name}`}
          onClick={onRemove}
        >
          <Glyph name="close" />
        </button>
      </div>
    </li>
  );
}
