import { useEffect, useState, type ComponentProps, type RefObject } from 'react';

/** A unit's position, or the name of something else that has details. */
type Part = number | string;

export interface Disclosure {
  opened: Part | null;
  /** The props of the button that opens and closes a part. */
  opens: (part: Part) => ComponentProps<'button'>;
}

/** Shows the details of one part at a time. Escape closes them, and so does leaving `root`. */
export function useDisclosure(root: RefObject<Element | null>): Disclosure {
  const [opened, setOpened] = useState<Part | null>(null);
  useEffect(() => {
    const closeOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && root.current?.contains(target))) setOpened(null);
    };
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['pointerdown', 'focusin'])
      window.addEventListener(type, closeOutside, { signal });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && setOpened(null), {
      signal,
    });
    return () => listening.abort();
  }, [root]);

  return {
    opened,
    opens: (part) => ({
      type: 'button',
      'aria-expanded': opened === part,
      onClick: () => setOpened(opened === part ? null : part),
    }),
  };
}
