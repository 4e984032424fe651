import { createSavedStore } from '../../net/store.ts';

/** The organiser's keys that this browser holds, by tournament id. The server keeps only hashes. */
export const organiserKeys = createSavedStore('muster.keys', (saved): Record<string, unknown> =>
  typeof saved === 'object' ? { ...saved } : {},
);

export function saveOrganiserKey(tournamentId: string, key: string): void {
  organiserKeys.set({ ...organiserKeys.get(), [tournamentId]: key });
}
