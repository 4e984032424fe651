import { createSavedStore } from '../../net/store.ts';

/** The ids of the players whose messages this browser hides. */
export const mutedPlayers = createSavedStore('muster.mutedPlayers', (saved): string[] =>
  Array.isArray(saved) ? saved.filter((id) => typeof id === 'string') : [],
);

/** Turns off the message bubbles over a match, and the count of unread messages. */
export const isChatMuted = createSavedStore('muster.chatMuted', (saved) => saved === true);

const ROOMS_KEPT = 100;

type Mark = [matchId: string, at: number];

const isMark = (saved: unknown): saved is Mark =>
  Array.isArray(saved) && typeof saved[0] === 'string' && typeof saved[1] === 'number';

/** For the rooms read most recently in this browser, the time of the last message that was read. */
export const readMarks = createSavedStore('muster.chatRead', (saved): Mark[] =>
  Array.isArray(saved) ? saved.filter(isMark) : [],
);

export function markRead(matchId: string, at: number): void {
  const others = readMarks.get().filter(([id]) => id !== matchId);
  readMarks.set([...others.slice(1 - ROOMS_KEPT), [matchId, at]]);
}
