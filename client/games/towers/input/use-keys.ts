import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import { mirrored, ZONES, type Cell } from '../../../../shared/games/towers/map.ts';
import { clamp } from '../../../ui/easing.ts';
import type { Point, Projection } from '../field/projection.ts';
import type { CardSelection } from './use-card-selection.ts';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** How many cells an arrow key moves with Shift held. */
const LONG_STEP = 5;
/** Between the lanes, so that one step chooses either. */
const FIRST_AIM = { row: 10, column: 18 };

/**
 * Digits pick a card, arrows aim, Enter places and Escape cancels. `hand` is null for someone who
 * cannot play. Returns the function that selects a card for keyboard aiming.
 */
export function useKeys(
  selection: CardSelection,
  hand: CardCode[] | null,
  field: RefObject<HTMLElement | null>,
  projection: Projection | null,
): (card: CardCode) => void {
  const { seat, chosen } = selection;
  const aim = selection.aim ?? {
    cell: { ...FIRST_AIM, column: seat === 0 ? FIRST_AIM.column : mirrored(FIRST_AIM.column) },
    by: 'keys',
  };
  const withinZone = ({ row, column }: Cell): Cell => ({
    row: clamp(row, ...ZONES[seat].rows),
    column: clamp(column, ...ZONES[seat].columns),
  });

  const pickUp = (card: CardCode): void => {
    selection.choose(card);
    selection.aimAt(aim);
    field.current?.focus({ preventScroll: true });
  };

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, code, target, shiftKey } = event;
    const isWriting =
      target instanceof Element && target.closest('input, textarea, select, dialog');
    if (!hand || !projection || isWriting || event.ctrlKey || event.metaKey || event.altKey) return;
    // Also matches the key's position, since on some layouts the digits need Shift.
    const card = hand[Number(/^Digit(\d)$/.exec(code)?.[1] ?? key) - 1];
    const arrow = ARROWS[key];
    if (card) pickUp(card);
    else if (!chosen) return;
    else if (key === 'Escape') selection.choose(null);
    else if (arrow) {
      const cells = shiftKey ? LONG_STEP : 1;
      const cell = projection.stepFrom(aim.cell, { x: arrow.x * cells, y: arrow.y * cells });
      selection.aimAt({ cell: withinZone(cell), by: 'keys' });
      field.current?.focus({ preventScroll: true });
    } else if (target === field.current && (key === 'Enter' || key === ' ')) selection.place(aim);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return pickUp;
}
