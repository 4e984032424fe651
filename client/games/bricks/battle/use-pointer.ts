import { useRef, type ComponentProps, type PointerEvent, type RefObject } from 'react';
import type { InputState } from '../motion/input-state.ts';
import { MARGIN, CANVAS_CELLS } from '../paint/canvas.ts';

interface PointerControls {
  field: RefObject<HTMLDivElement | null>;
  /** For all that surrounds the field too, so that a finger can steer from beneath it. */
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
    // A finger only steers, or the ball could not be placed before it leaves.
    if (steer(event) && event.pointerType === 'mouse' && event.button === 0) inputState?.launch();
  };
  return { field, handlers: { onPointerDown, onPointerMove: steer } };
}
