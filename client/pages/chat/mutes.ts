import { createSavedStore } from '../../net/store.ts';

/** The ids of the players whose messages this browser hides. */
export const mutedPlayers = createSavedStore('muster.mutedPlayers', (saved): string[] =>
  Array.isArray(saved) ? saved.filter((id) => typeof id === 'string') : [],
);

/** No bubbles over a match, and no count of unread messages. */
export const isChatMuted = createSavedStore('muster.chatMuted', (saved) => saved === true);
