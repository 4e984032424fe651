import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { MouseEvent as ReactMouseEvent, PointerEvent as ReactPointerEvent } from 'react';

/** A pointer that has moved fewer pixels than this is still tapping. */
const TAP_SLOP = 8;

interface Press<Payload> {
  payload: Payload;
  pointerId: number;
  x: number;
  y: number;
}

export interface Drag<Payload, Target> {
  /** Null until a pressed pointer has moved. */
  dragged: Payload | null;
  /** The drop target under the pointer. */
  over: Target | null;
  /** Call this on `pointerdown`. */
  grab: (event: ReactPointerEvent, payload: Payload) => void;
  /** For a fixed element at the window's corner, which is moved to follow the pointer. */
  ghostRef: RefObject<HTMLDivElement | null>;
  /** For an element around all that can be dragged, so that the end of a drag is not a click. */
  clickGuard: {
    onPointerDownCapture: (event: ReactPointerEvent) => void;
    onClickCapture: (event: ReactMouseEvent) => void;
  };
}

/** The number in an attribute of the first element that has it. */
export function numberIn(elements: Element[], attribute: string): number | undefined {
  const element = elements.find((each) => each.hasAttribute(attribute));
  return element && Number(element.getAttribute(attribute));
}

/**
 * Dragging by mouse, pen or finger. Escape cancels it, and so does the browser when it takes a
 * touch for scrolling, so `touch-action` decides which touches can drag.
 */
export function useDrag<Payload, Target>(
  findTarget: (underPointer: Element[]) => Target | undefined,
  onDrop: (payload: Payload, target: Target) => void,
): Drag<Payload, Target> {
  const [press, setPress] = useState<Press<Payload> | null>(null);
  const [dragged, setDragged] = useState<Payload | null>(null);
  const [over, setOver] = useState<Target | null>(null);
  const ghostRef = useRef<HTMLDivElement>(null);
  const hasMoved = useRef(false);
  const drop = useEffectEvent(onDrop);
  const targetAt = useEffectEvent(
    ({ clientX, clientY }: PointerEvent) =>
      findTarget(document.elementsFromPoint(clientX, clientY)) ?? null,
  );

  useLayoutEffect(() => {
    if (!press) return;
    const stop = (): void => {
      listening.abort();
      setPress(null);
      setDragged(null);
      setOver(null);
    };
    const move = (event: PointerEvent): void => {
      const { pointerId, clientX, clientY } = event;
      if (pointerId !== press.pointerId) return;
      hasMoved.current ||= Math.hypot(clientX - press.x, clientY - press.y) >= TAP_SLOP;
      if (!hasMoved.current) return;
      // Set directly, so that only a change of target renders anything.
      ghostRef.current?.style.setProperty('transform', `translate(${clientX}px, ${clientY}px)`);
      setDragged(press.payload);
      const target = targetAt(event);
      setOver((before) => (JSON.stringify(before) === JSON.stringify(target) ? before : target));
    };
    const release = (event: PointerEvent): void => {
      if (event.pointerId !== press.pointerId) return;
      const target = hasMoved.current ? targetAt(event) : null;
      stop();
      if (target !== null) drop(press.payload, target);
    };

    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('pointermove', move, { signal });
    window.addEventListener('pointerup', release, { signal });
    window.addEventListener('pointercancel', stop, { signal });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
    return () => listening.abort();
  }, [press]);

  return {
    dragged,
    over,
    ghostRef,
    grab: ({ button, isPrimary, pointerId, clientX, clientY }, payload) => {
      if (button === 0 && isPrimary) setPress({ payload, pointerId, x: clientX, y: clientY });
    },
    clickGuard: {
      onPointerDownCapture: ({ isPrimary }) => {
        if (isPrimary) hasMoved.current = false;
      },
      onClickCapture: (event) => {
        const isByKeyboard = event.detail === 0;
        if (hasMoved.current && !isByKeyboard) event.stopPropagation();
        hasMoved.current = false;
      },
    },
  };
}
