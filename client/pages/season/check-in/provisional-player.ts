/**
 * A player who was registered under a member's name is provisional until they are a member or enter
 * as a guest. The name may have been picked by mistake, so the next choice renames them unasked.
 */
import { identity } from '../../../net/identity.ts';
import { createSavedStore } from '../../../net/store.ts';

const provisional = createSavedStore(
  'muster.provisional',
  (saved) => (typeof saved === 'string' ? saved : null),
  'sessionStorage',
);

/** With the name, so that one which they have chosen since is kept. */
const keyFor = (seasonId: string): string =>
  JSON.stringify([seasonId, identity.get()?.id, identity.get()?.name]);

export const isProvisional = (seasonId: string): boolean => provisional.get() === keyFor(seasonId);

export const markProvisional = (seasonId: string): void => provisional.set(keyFor(seasonId));

export const clearProvisional = (): void => provisional.set(null);
