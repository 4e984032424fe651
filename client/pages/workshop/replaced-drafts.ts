import type { GameClient } from '../../games/game-client.ts';
import { identity, isGuest } from '../../net/identity.ts';
import { createSavedStore, type Store } from '../../net/store.ts';

const MAX_DRAFTS = 3;

const stores = new Map<string, Store<unknown[]>>();

export const isSameDraft = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/**
 * Unsaved drafts that were replaced by another loadout, newest first and not validated. A guest's
 * are stored for their tab only.
 */
export function replacedDrafts(game: Pick<GameClient, 'id'>): Store<unknown[]> {
  const guestId = isGuest() ? identity.get()?.id : undefined;
  const key = `muster.replaced.${game.id}${guestId ? `.${guestId}` : ''}`;
  const read = (saved: unknown): unknown[] => (Array.isArray(saved) ? saved : []);
  const store =
    stores.get(key) ?? createSavedStore(key, read, guestId ? 'sessionStorage' : 'localStorage');
  stores.set(key, store);
  return store;
}

/** Call before replacing a draft, so that `SavedLoadouts` can offer it back. Null is ignored. */
export function keepReplacedDraft(game: Pick<GameClient, 'id'>, draft: unknown): void {
  if (draft === null) return;
  const store = replacedDrafts(game);
  const others = store.get().filter((each) => !isSameDraft(each, draft));
  store.set([draft, ...others].slice(0, MAX_DRAFTS));
}
