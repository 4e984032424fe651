import { isGuest } from './identity.ts';
import { createSavedStore, type Store } from './store.ts';

/** Gives the device's saved store, or for a guest one that lasts only as long as their tab. */
export function createPersonalStore<Value>(
  key: string,
  read: (saved: unknown) => Value,
): () => Store<Value> {
  const ofDevice = createSavedStore(key, read);
  const ofGuest = createSavedStore(key, read, 'sessionStorage');
  return () => (isGuest() ? ofGuest : ofDevice);
}
