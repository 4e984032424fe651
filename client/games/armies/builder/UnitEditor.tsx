import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { totalOf } from '../../../../shared/games/armies/items.ts';
import { MAX_NAME_LENGTH, MAX_SLOTS } from '../../../../shared/games/armies/rules.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { ItemIcon } from '../figures/pictures.tsx';
import { itemName } from '../item-name.ts';
import { isIdleWeapon, oneWord } from './draft.ts';
import type { LineupUnit } from './UnitColumn.tsx';
import styles from './UnitEditor.module.css';

interface UnitEditorProps {
  unit: LineupUnit;
  position: number;
  isLast: boolean;
  side: Seat;
  className?: string;
  onRename: (name: string) => void;
  onMove: (step: -1 | 1) => void;
  onRemoveItem: (slot: number) => void;
  onRemove: () => void;
  onClose: () => void;
}

/** The controls of the selected unit. */
export function UnitEditor(props: UnitEditorProps): ReactNode {
  const { unit, position, isLast, side, className } = props;
  const { onRename, onMove, onRemoveItem, onRemove, onClose } = props;
  const { name, items, problem } = unit;
  const idle = new Set(items.filter((item) => isIdleWeapon(item, position)));

  const moveButton = (glyph: 'left' | 'right'): ReactNode => {
    const isForward = (glyph === 'right') === (side === 0);
    return (
      <IconButton
        glyph={glyph}
        label={isForward ? t`Move ${name} forward` : t`Move ${name} back`}
        aria-disabled={isForward ? position === 0 : isLast}
        onClick={() => onMove(isForward ? -1 : 1)}
      />
    );
  };

  return (
    <div
      className={clsx(styles.editor, className)}
      role="group"
      aria-label={t`Edit ${name}`}
      tabIndex={-1}
      data-part="unit-editor"
    >
      <div className={styles.controls}>
        {moveButton('left')}
        {moveButton('right')}
        <input
          className="input"
          dir="auto"
          aria-label={t`Name of the unit at position ${position}`}
          aria-invalid={name.trim() === ''}
          placeholder={t`Name`}
          spellCheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => onRename(target.value)}
          onBlur={() => oneWord(name) === name || onRename(oneWord(name))}
        />
        <Button onClick={onClose}>{t`Done`}</Button>
      </div>
      <div className={styles.controls}>
        {items.map((item, slot) => (
          <Button
            // Keyed by the count too, so that a double tap cannot remove both items.
            key={`${slot} of ${items.length}`}
            className={styles.item}
            aria-label={t`Remove the ${{ item: itemName(item.name) }}`}
            onClick={() => onRemoveItem(slot)}
          >
            <ItemIcon item={item} side={side} />
            <bdi className="clip">{itemName(item.name)}</bdi>
            <Glyph name="close" />
          </Button>
        ))}
        <Button className={clsx('danger', styles.remove)} onClick={onRemove}>
          {t`Remove unit`}
        </Button>
      </div>
      <div className={styles.facts}>
        <p className="muted">
          {t`Position ${position}`} · {t`${{ def: totalOf(items, 'def') }} def`} ·{' '}
          {t`${{ used: totalOf(items, 'slots') }}/${{ max: MAX_SLOTS }} slots`}
        </p>
        {problem && <p className="error">{problem}</p>}
        {[...idle].map((item) => (
          <p key={item.name} className="warning">
            {t`The ${{ item: itemName(item.name) }} is out of range until this unit reaches position ${{ position: item.range }}.`}
          </p>
        ))}
      </div>
    </div>
  );
}
