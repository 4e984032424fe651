import { t } from '@lingui/core/macro';
import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { at } from '../../../../shared/engine/at.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import type { EditorProps } from '../../game-client.ts';
import { itemName } from '../item-name.ts';
import { moveUnit, withItems } from './draft.ts';
import { planEquip, type RefusalTexts } from './equip.ts';
import { numberIn, useDrag, type Drag } from './use-drag.ts';

/** An item from the stalls, or the unit at a position. */
type Choice = { item: Item; position?: never } | { position: number; item?: never };

interface Equipping {
  /** The item that was tapped or is being dragged. */
  held: Item | undefined;
  /** The position of the unit that was tapped. */
  selected: number | undefined;
  /** The last change, in words for a screen reader. */
  announcement: string;
  drag: Drag<Choice, number>;
  pressItem: (item: Item) => void;
  pressUnit: (position: number) => void;
  reorder: (from: number, to: number) => void;
  removeUnit: (position: number) => void;
  removeItem: (position: number, remaining: Item[]) => void;
  /** Puts the tapped item back, or deselects the unit. */
  cancel: () => void;
}

export const unitAt = (position: number): string => `[data-unit="${position}"]`;
const positionIn = (elements: Element[]): number | undefined => numberIn(elements, 'data-position');
const UNIT_EDITOR = '[data-part="unit-editor"]';

/**
 * What taps, keys and drags do to an army. An item and a unit may be tapped in either order.
 * `root` contains the line-up, the unit's editor and the stalls, between which the focus is moved.
 */
export function useEquipping(
  { rules, draft, onChange, refusals }: EditorProps<Rules, Army> & { refusals?: RefusalTexts },
  root: RefObject<Element | null>,
): Equipping {
  const [choice, setChoice] = useState<Choice | null>(null);
  const [announcement, announce] = useState('');
  const { units } = draft;
  const picked = choice?.item;
  // Undo or another tab may have removed the unit.
  const selected = units[choice?.position ?? -1] && choice?.position;

  const focus = (selector: string): void => {
    const element = root.current?.querySelector<HTMLElement>(selector);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({
      block: 'nearest',
      behavior: reducedMotion.matches ? 'auto' : 'smooth',
    });
  };
  const choose = (next: Choice | null, thenFocus: string, army?: Army): void => {
    flushSync(() => {
      setChoice(next);
      if (army) onChange(army);
    });
    focus(thenFocus);
  };

  /** Returns whether the rules allowed it. */
  const give = (item: Item, position: number): boolean => {
    const { items, refusal } = planEquip(item, draft, position, rules, refusals);
    const army = withItems(draft, position, items);
    announce(
      refusal ??
        t`${{ unit: at(army.units, position).name }} takes the ${{ item: itemName(item.name) }}.`,
    );
    if (refusal === null) onChange(army);
    return refusal === null;
  };

  const reorder = (from: number, to: number): void => {
    const unit = units[from];
    if (!unit || !units[to] || from === to) return;
    onChange(moveUnit(draft, from, to));
    setChoice(selected === from ? { position: to } : null);
    announce(t`${{ unit: unit.name }} is now at position ${{ position: to }}.`);
  };

  const drag = useDrag<Choice, number>(positionIn, ({ item, position: from }, to) => {
    if (!item) reorder(from, Math.min(to, units.length - 1));
    else if (give(item, Math.min(to, units.length))) setChoice(null);
  });

  const cancel = (): void => {
    // eslint-disable-next-line lingui/no-unlocalized-strings -- A selector.
    if (picked) focus('[data-part="stalls"] [aria-pressed="true"]');
    else if (selected !== undefined) focus(unitAt(selected));
    setChoice(null);
  };

  return {
    held: drag.dragged ? drag.dragged.item : picked,
    selected,
    announcement,
    drag,
    reorder,
    cancel,
    pressItem: (item) => {
      if (selected !== undefined) give(item, selected);
      else if (item === picked) cancel();
      else choose({ item }, unitAt(0));
    },
    pressUnit: (position) => {
      if (picked) {
        if (flushSync(() => give(picked, position))) choose(null, unitAt(position));
      } else if (position === selected) cancel();
      else if (units[position]) choose({ position }, UNIT_EDITOR);
      else choose({ position }, UNIT_EDITOR, withItems(draft, position, []));
    },
    removeUnit: (position) =>
      choose(null, unitAt(position), { units: units.toSpliced(position, 1) }),
    removeItem: (position, remaining) =>
      choose({ position }, UNIT_EDITOR, withItems(draft, position, remaining)),
  };
}
