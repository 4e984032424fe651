import { useRef, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { Point, Projection } from '../field/projection.ts';
import type { Aim, CardSelection } from './use-card-selection.ts';

/** A press that moves less than this many pixels is a tap. */
const DRAG_PIXELS = 10;

type Handlers = DOMAttributes<HTMLElement>;

export interface PointerHandlers {
  onField: Handlers;
  onCard: (card: CardCode) => Handlers;
}

/** Drag a card to the field, or tap the card and then the field. */
export function usePointer(
  selection: CardSelection,
  field: RefObject<HTMLElement | null>,
  projection: Projection | null,
): PointerHandlers {
  const press = useRef<(Point & { wasChosen: boolean }) | null>(null);

  const aimOf = ({ clientX, clientY, pointerType }: PointerEvent): Aim | null => {
    const box = field.current?.getBoundingClientRect();
    if (!box || !projection) return null;
    const [x, y] = [clientX - box.left, clientY - box.top];
    if (x < 0 || y < 0 || x > box.width || y > box.height) return null;
    return { cell: projection.cellAt({ x, y }), by: pointerType === 'mouse' ? 'mouse' : 'touch' };
  };
  const follow = (event: PointerEvent): void => selection.aimAt(aimOf(event));

  const onField: Handlers = {
    onPointerDown: follow,
    onPointerMove: follow,
    onPointerLeave: () => selection.aimAt(null),
    onPointerUp: (event) => {
      const aim = aimOf(event);
      if (aim && event.button === 0) selection.place(aim);
    },
  };

  const onCard = (card: CardCode): Handlers => ({
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, wasChosen: selection.chosen === card };
      selection.choose(card);
      selection.aimAt(null);
    },
    onPointerMove: (event) => {
      if (press.current) follow(event);
    },
    onPointerUp: (event) => {
      const start = press.current;
      press.current = null;
      if (!start) return;
      const isDrag = Math.hypot(event.clientX - start.x, event.clientY - start.y) > DRAG_PIXELS;
      const aim = aimOf(event);
      if (isDrag && aim) selection.place(aim);
      else if (start.wasChosen) selection.choose(null);
    },
    onPointerCancel: () => {
      press.current = null;
      selection.aimAt(null);
    },
  });

  return { onField, onCard };
}
