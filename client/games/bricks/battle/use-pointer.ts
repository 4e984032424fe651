import { useRef, type ComponentProps, type PointerEvent, type RefObject } from 'react';
import type { Intent } from '../motion/intent.ts';
import { MARGIN, PICTURE } from '../paint/pen.ts';

interface Steering {
  field: RefObject<HTMLDivElement | null>;
  /** For all that surrounds the field too, so that a finger can steer from beneath it. */
  handlers: ComponentProps<'section'>;
}

export function usePointer(intent: Intent | null): Steering {
  const field = useRef<HTMLDivElement>(null);

  const steer = ({ clientX, target }: PointerEvent): boolean => {
    const box = field.current?.getBoundingClientRect();
    if (!box || (target instanceof Element && target.closest('button'))) return false;
    intent?.point(((clientX - box.left) / box.width) * PICTURE.width - MARGIN);
    return true;
  };
  const onPointerDown = (event: PointerEvent): void => {
    // A finger only steers, or the ball could not be placed before it leaves.
    if (steer(event) && event.pointerType === 'mouse' && event.button === 0) intent?.launch();
  };
  return { field, handlers: { onPointerDown, onPointerMove: steer } };
}
