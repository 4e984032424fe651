import type { GameClient } from '../../games/game-client.ts';
import { createSavedStore, type Store } from '../../net/store.ts';

const drafts = new Map<string, Store<unknown>>();

/** One draft for each game and rules, kept in the browser. Null until the player changes something. */
export function draftOf(game: GameClient, rulesName: string): Store<unknown> {
  const key = `muster.draft.${game.id}.${rulesName}`;
  const draft = drafts.get(key) ?? createSavedStore(key, (saved) => game.readDraft(saved));
  drafts.set(key, draft);
  return draft;
}
