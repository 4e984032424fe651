import { t } from '@lingui/core/macro';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../ui/Button.tsx';

interface ShortList<Each> {
  shown: Each[];
  /** The button that shows the rest. Nothing if there is no rest. */
  toggle: ReactNode;
}

/** The start of a long list, and whatever `isKept`, until the visitor asks for all of it. */
export function useShortList<Each>(
  list: Each[],
  length: number,
  showAllLabel: string,
  isKept?: (each: Each) => boolean,
): ShortList<Each> {
  const [showsAll, setShowsAll] = useState(false);
  const short = list.filter((each, index) => index < length || isKept?.(each));
  const onToggle = ({ currentTarget }: MouseEvent): void => {
    flushSync(() => setShowsAll(!showsAll));
    // Or the page would be left scrolled far below the shortened list.
    if (showsAll) currentTarget.scrollIntoView({ block: 'center' });
  };
  return {
    shown: showsAll ? list : short,
    toggle: short.length < list.length && (
      <Button className="quiet" aria-expanded={showsAll} onClick={onToggle}>
        {showsAll ? t`Show fewer` : showAllLabel}
      </Button>
    ),
  };
}
