import type { GameClient } from '../../games/game-client.ts';
import { createSavedStore, type Store } from '../../net/store.ts';

const drafts = new Map<string, Store<unknown>>();

/** One draft for each game, kept in the browser. Null until the player changes something. */
export function draftOf(game: GameClient): Store<unknown> {
  const draft =
    drafts.get(game.id) ??
    createSavedStore(`muster.draft.${game.id}`, (saved) => game.readDraft(saved));
  drafts.set(game.id, draft);
  return draft;
}
