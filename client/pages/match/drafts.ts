import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { GameClient } from '../../games/game-client.ts';
import { createSavedStore, type Store } from '../../net/store.ts';

const drafts = new Map<string, Store<unknown>>();

/** One draft for each game and rules, kept in the browser. Null until the player changes something. */
export function draftOf(game: GameClient, rules: ResolvedRules): Store<unknown> {
  const key = `muster.draft.${game.id}.${rules.name}`;
  const draft = drafts.get(key) ?? createSavedStore(key, (saved) => game.readDraft(saved));
  drafts.set(key, draft);
  return draft;
}
