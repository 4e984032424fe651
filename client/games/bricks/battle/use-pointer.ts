import { useRef, type ComponentProps, type PointerEvent, type RefObject } from 'react';
import type { InputState } from '../motion/input-state.ts';
import { MARGIN, CANVAS_CELLS } from '../paint/canvas.ts';

interface PointerControls {
  field: RefObject<HTMLDivElement | null>;
  /** For the whole board, not only the field, so that a finger can steer from below it. */
  handlers: ComponentProps<'section'>;
}

export function usePointer(inputState: InputState | null): PointerControls {
  const field = useRef<HTMLDivElement>(null);

  const steer = ({ clientX, target }: PointerEvent): boolean => {
    const box = field.current?.getBoundingClientRect();
    if (!box || (target instanceof Element && target.closest('button'))) return false;
    inputState?.point(((clientX - box.left) / box.width) * CANVAS_CELLS.width - MARGIN);
    return true;
  };
  const onPointerDown = (event: PointerEvent): void => {
    // A touch does not launch, or the player could not position the ball first.
    if (steer(event) && event.pointerType === 'mouse' && event.button === 0) inputState?.launch();
  };
  return { field, handlers: { onPointerDown, onPointerMove: steer } };
}
