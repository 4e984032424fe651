import { t } from '@lingui/core/macro';
import { useState, type PointerEvent, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { playSound } from '../../../../ui/sound.ts';
import { itemName } from '../../item-name.ts';
import { isSameArmy, itemsOf } from '../draft.ts';
import { numberIn, useDrag, type Drag } from '../use-drag.ts';
import { unitAt } from '../use-equipping.ts';
import { goldLeft, planMove, type Draft, type Held, type HeldItem, type Target } from './moves.ts';

export interface Arranging {
  /** What is being dragged, or else what was tapped. */
  held: Held | null;
  drag: Drag<Held, Target>;
  /** The last move, in words for a screen reader. */
  announcement: string;
  /** For an item in the market or the wagon. */
  pressItem: (item: HeldItem) => void;
  pressUnit: (position: number, slot?: number) => void;
  grabUnit: (event: PointerEvent, position: number, slot?: number) => void;
  /** Picks up one of the selected unit's items. */
  pickSlot: (slot: number) => void;
  /** Takes what is held out of the army. */
  stow: () => void;
  cancel: () => void;
}

// eslint-disable-next-line lingui/no-unlocalized-strings -- A selector.
const UNIT_CARD = '[data-part="unit-card"] button';

/** The market takes items too, since that is where one that was only just taken goes back to. */
function targetIn(elements: Element[]): Target | undefined {
  const position = numberIn(elements, 'data-position');
  if (position !== undefined) return { position, slot: numberIn(elements, 'data-slot') };
  const isStore = (each: Element): boolean =>
    // eslint-disable-next-line lingui/no-unlocalized-strings -- A selector.
    each.matches('[data-part="wagon"], [data-part="stalls"]');
  return elements.some(isStore) ? 'wagon' : undefined;
}

function describeMove({ item }: Held, target: Target): string {
  if (target === 'wagon')
    return item
      ? t`The ${{ item: itemName(item.name) }} has left the army.`
      : t`The unit has left the army.`;
  return item ? t`The unit takes the ${{ item: itemName(item.name) }}.` : t`The unit has moved.`;
}

/**
 * What taps, keys and drags do at a market: the first picks something up, and the second puts it
 * down. `root` contains the army, the wagon and the market, between which the focus is moved.
 */
export function useArranging(
  draft: Draft,
  onChange: (army: Army) => void,
  root: RefObject<Element | null>,
): Arranging {
  const { army, rules } = draft;
  const [choice, setChoice] = useState<{ held: Held; army: Army } | null>(null);
  const [announcement, announce] = useState('');
  // Undo or another device may have changed the army since.
  const picked = choice && isSameArmy(choice.army, army) ? choice.held : null;

  const focus = (selector: string): void =>
    root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

  const pick = (held: Held): void => {
    flushSync(() => setChoice({ held, army }));
    focus(held.from === 'army' ? UNIT_CARD : unitAt(held.position ?? 0));
  };

  const cancel = (): void => {
    if (picked)
      focus(picked.position === undefined ? '[aria-pressed="true"]' : unitAt(picked.position));
    setChoice(null);
  };

  const put = (held: Held, target: Target): void => {
    const { army: next, refusal } = planMove(held, target, draft);
    const isChanged = !isSameArmy(next, army);
    announce(refusal ?? (isChanged ? describeMove(held, target) : ''));
    if (refusal) return;
    flushSync(() => {
      setChoice(null);
      onChange(next);
    });
    if (!isChanged) return;
    playSound(goldLeft({ ...draft, army: next }) < goldLeft(draft) ? 'score' : 'bounce');
    const position = target === 'wagon' ? (held.position ?? 0) : target.position;
    focus(unitAt(Math.max(0, Math.min(position, next.units.length - 1))));
  };

  const heldAt = (position: number, slot?: number): Held => {
    const unit = army.units[position];
    const item = unit && itemsOf(unit, rules)[slot ?? -1];
    return item && slot !== undefined
      ? { from: 'unit', item, position, slot }
      : { from: 'army', position };
  };

  const drag = useDrag<Held, Target>(targetIn, put);

  return {
    held: drag.dragged ?? picked,
    drag,
    announcement,
    cancel,
    pressItem: (held) => {
      if (picked?.from === 'army') put(held, { position: picked.position });
      else if (picked?.from === held.from && picked.item === held.item) cancel();
      else pick(held);
    },
    pressUnit: (position, slot) => {
      if (!picked) pick(heldAt(position, slot));
      else if (picked.position !== position) put(picked, { position, slot });
      else if (slot === undefined || slot === picked.slot) cancel();
      else pick(heldAt(position, slot));
    },
    grabUnit: (event, position, slot) => drag.grab(event, heldAt(position, slot)),
    pickSlot: (slot) => picked?.from === 'army' && pick(heldAt(picked.position, slot)),
    stow: () => picked && put(picked, 'wagon'),
  };
}
