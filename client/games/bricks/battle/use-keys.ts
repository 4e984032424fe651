import { useEffect } from 'react';
import { isPageKey } from '../../../ui/keys.ts';
import type { Direction, InputState } from '../motion/input-state.ts';

const DIRECTIONS: Partial<Record<string, Direction>> = {
  arrowleft: -1,
  a: -1,
  arrowright: 1,
  d: 1,
};

/** Falls back to the key's position on keyboard layouts without Latin letters. */
const nameOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

export function useKeys(inputState: InputState | null): void {
  useEffect(() => {
    if (!inputState) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const name = nameOf(event);
      const direction = DIRECTIONS[name];
      if (!isPageKey(event) || !(direction ?? (name === 'e' || name === ' '))) return;
      event.preventDefault();
      if (event.repeat) return;
      if (direction) inputState.press(direction, performance.now());
      else if (name === 'e') inputState.shoot();
      else inputState.launch();
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      const direction = DIRECTIONS[nameOf(event)];
      if (direction) inputState.release(direction);
      // Firefox clicks a focused button when Space is released.
      else if (event.key === ' ' && isPageKey(event)) event.preventDefault();
    };
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('blur', () => inputState.release(), { signal });
    return () => {
      listening.abort();
      inputState.release();
    };
  }, [inputState]);
}
