import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';

export const PAGE_MS = 6000;

export const inPages = <Each>(list: Each[], size: number): Each[][] =>
  Array.from({ length: Math.ceil(list.length / size) }, (_, page) =>
    list.slice(page * size, (page + 1) * size),
  );

/** Cycles through the pages of a list on a timer, since nobody scrolls the projector. */
export function useAutoPaging<Each>(
  list: Each[],
  size: number,
): { shown: Each[]; pageLabel: string } {
  const [step, setStep] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setStep((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = inPages(list, size);
  const page = step % Math.max(1, pages.length);
  return {
    shown: pages[page] ?? [],
    pageLabel: pages.length > 1 ? t`Page ${{ page: page + 1 }} of ${{ total: pages.length }}` : '',
  };
}
