import hand from 'game-icon:pointing';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import styles from './Pointer.module.css';

interface PointerProps {
  /** A selector for an element inside the pointer's parent, which must be positioned. */
  target: string;
}

/** A hand that points at what to tap next. */
export function Pointer({ target }: PointerProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [pointer, parent] = [ref.current, ref.current?.parentElement];
    const element = parent?.querySelector(target);
    if (!pointer || !parent || !element) return undefined;
    const follow = (): void => {
      const [box, origin] = [element.getBoundingClientRect(), parent.getBoundingClientRect()];
      Object.assign(pointer.style, {
        left: `${box.left - origin.left}px`,
        top: `${box.top - origin.top}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      });
    };
    // An element also moves when one of the rows around it changes its height.
    const sizes = new ResizeObserver(follow);
    for (const each of [element, ...parent.children]) if (each !== pointer) sizes.observe(each);
    follow();
    return () => sizes.disconnect();
  }, [target]);

  return (
    <div ref={ref} className={styles.pointer} data-part="pointer">
      <Icon outline={hand} />
    </div>
  );
}
