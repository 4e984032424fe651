import { useEffect } from 'react';
import { isPageKey } from '../../../ui/keys.ts';
import type { Heading, Intent } from '../motion/intent.ts';

const HEADINGS: Partial<Record<string, Heading>> = { arrowleft: -1, a: -1, arrowright: 1, d: 1 };

/** By position where the layout has no Latin letters. */
const nameOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();

export function useKeys(intent: Intent | null): void {
  useEffect(() => {
    if (!intent) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const name = nameOf(event);
      const heading = HEADINGS[name];
      if (!isPageKey(event) || !(heading ?? (name === 'e' || name === ' '))) return;
      event.preventDefault();
      if (event.repeat) return;
      if (heading) intent.press(heading, performance.now());
      else if (name === 'e') intent.shoot();
      else intent.launch();
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      const heading = HEADINGS[nameOf(event)];
      if (heading) intent.release(heading);
      // Firefox presses a focused button when Space comes up.
      else if (event.key === ' ' && isPageKey(event)) event.preventDefault();
    };
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('blur', () => intent.release(), { signal });
    return () => {
      listening.abort();
      intent.release();
    };
  }, [intent]);
}
