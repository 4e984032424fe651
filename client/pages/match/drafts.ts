import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { GameClient } from '../../games/game-client.ts';
import { identity, isGuest } from '../../net/identity.ts';
import { createSavedStore, createStore, savedKeys, type Store } from '../../net/store.ts';
import { keepReplacedDraft } from '../workshop/replaced-drafts.ts';

const drafts = new Map<string, Store<unknown>>();

/** Counts the changes to any draft. */
export const draftChanges = createStore(0);

/** Short, and the same for the same values. It need not be secure. */
function fingerprint(values: unknown): string {
  let hash = 0;
  for (const letter of JSON.stringify(values)) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/** Someone who has borrowed this device has drafts of their own, which last as long as their tab. */
function draftNamed(game: GameClient, name: string): Store<unknown> {
  const owner = isGuest() ? `muster.guest.${identity.get()?.id ?? ''}` : 'muster';
  const key = `${owner}.draft.${game.id}.${name}`;
  let draft = drafts.get(key);
  if (!draft) {
    const area = isGuest() ? 'sessionStorage' : 'localStorage';
    draft = createSavedStore(key, (saved) => game.readDraft(saved), area);
    draft.subscribe(() => draftChanges.set(draftChanges.get() + 1));
    drafts.set(key, draft);
  }
  return draft;
}

/**
 * This player's one draft for a game and its rules: every editor shows it, and `draft-sync.ts`
 * sends it to the server to play at a deadline. Null until there is one.
 */
export const draftOf = (game: GameClient, { name, values }: ResolvedRules): Store<unknown> =>
  draftNamed(game, name === 'custom' ? `custom.${fingerprint(values)}` : name);

/** For rules that have no draft yet: one that was made for other rules and is legal here too. */
export function borrowedDraft(game: GameClient, { name, values }: ResolvedRules): unknown {
  // An earlier release kept a single draft for all custom rules.
  const names = [...(name === 'custom' ? ['custom'] : []), ...Object.keys(game.presets)];
  const legal = names
    .map((each) => draftNamed(game, each).get())
    .find((draft) => draft !== null && game.checkDraft(draft, values).ok);
  return legal ?? null;
}

/**
 * For a player who has just come from another device. Drafts that were left in this browser would
 * replace theirs on the server, so they are moved to the list of unsaved drafts.
 */
export function backUpEarlierDrafts(): void {
  if (isGuest()) return;
  // That list keeps only the last few, so drafts for custom rules go first.
  const isCustom = (key: string): number => Number(key.includes('.custom'));
  for (const key of savedKeys('muster.draft.').sort((a, b) => isCustom(b) - isCustom(a))) {
    const [, , id = ''] = key.split('.');
    const draft = drafts.get(key) ?? createSavedStore(key, (saved) => saved);
    keepReplacedDraft({ id }, draft.get());
    draft.set(null);
  }
}
