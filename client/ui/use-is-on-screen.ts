import { useCallback, useState, type RefCallback } from 'react';
import { isPageHidden } from '../net/page-visibility.ts';
import { useStore } from '../net/store.ts';

/**
 * Whether the element that gets the ref is in the viewport of a visible tab. The browser tells only
 * after the first frame, so until then it is `atFirst`.
 */
export function useIsOnScreen(atFirst: boolean): [RefCallback<HTMLElement>, boolean] {
  const [isInViewport, setInViewport] = useState(atFirst);
  const isHidden = useStore(isPageHidden);
  const ref = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver((entries) =>
      setInViewport(entries.at(-1)?.isIntersecting ?? true),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, isInViewport && !isHidden];
}
