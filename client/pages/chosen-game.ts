import { findGame } from '../games/registry.ts';
import { createSavedStore } from '../net/store.ts';

/** The id of the game that the player last chose. Until they do, pages offer the registry's first. */
export const chosenGame = createSavedStore('muster.game', (saved) => findGame(String(saved))?.id);
