import { useSyncExternalStore } from 'react';

/** A value that lives outside React and that components can follow. */
export interface Store<Value> {
  get: () => Value;
  set: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set: (value) => {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const useStore = <Value>(store: Store<Value>): Value =>
  useSyncExternalStore(store.subscribe, store.get);

type StorageArea = 'localStorage' | 'sessionStorage';

/** A store that survives a reload and is shared between tabs, where the browser allows that. */
export function createSavedStore<Value>(
  key: string,
  read: (saved: unknown) => Value,
  area: StorageArea = 'localStorage',
): Store<Value> {
  const load = (): Value => {
    try {
      return read(JSON.parse(window[area].getItem(key) ?? 'null'));
    } catch {
      return read(null);
    }
  };
  const store = createStore(load());
  window.addEventListener('storage', (event) => {
    if (event.key === key) store.set(load());
  });
  return {
    ...store,
    set: (value) => {
      store.set(value);
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // Storage is off or full, and the value still holds for this page.
      }
    },
  };
}

/** The saved keys that start with `prefix`. */
export function savedKeys(prefix: string, area: StorageArea = 'localStorage'): string[] {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith(prefix));
  } catch {
    // Storage is off, so it holds nothing.
    return [];
  }
}
