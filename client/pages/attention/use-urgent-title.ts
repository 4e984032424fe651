import { useEffect } from 'react';

/** Replaces the tab's title for as long as `text` is not null. */
export function useUrgentTitle(text: string | null): void {
  useEffect(() => {
    if (text === null) return undefined;
    const title = Object.assign(document.createElement('title'), { text });
    // The first title counts, and React puts that of each new page first.
    const keepFirst = (): void => {
      if (document.querySelector('title') !== title) document.head.prepend(title);
    };
    const observer = new MutationObserver(keepFirst);
    observer.observe(document.head, { childList: true });
    keepFirst();
    return () => {
      observer.disconnect();
      title.remove();
    };
  }, [text]);
}
