import { findGame, gameEntries } from '../games/registry.ts';
import { createSavedStore } from '../net/store.ts';

/** The id of the game that the lobby offers, and that pages show unless their address names one. */
export const chosenGame = createSavedStore(
  'muster.game',
  (saved) => (findGame(String(saved)) ?? gameEntries[0]).id,
);
