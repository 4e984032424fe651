import { createSavedStore } from '../../net/store.ts';

/** The keys that this browser holds, by the id of a tournament or season. The server keeps hashes. */
export const organiserKeys = createSavedStore('muster.keys', (saved): Record<string, unknown> =>
  typeof saved === 'object' ? { ...saved } : {},
);

export function saveOrganiserKey(id: string, key: string): void {
  organiserKeys.set({ ...organiserKeys.get(), [id]: key });
}
