/** Each with the words that stand for it. */
export const EMOTES = {
  luck: 'Good luck!',
  wow: 'Wow!',
  ouch: 'Ouch!',
  hmm: 'Hmm…',
  gg: 'Good game!',
};

export type Emote = keyof typeof EMOTES;
export const EMOTE_NAMES = Object.keys(EMOTES) as Emote[];

/** How many messages a room keeps. */
export const CHAT_HISTORY = 50;

export interface ChatMessage {
  id: string;
  /** Null in the lobby. */
  matchId: string | null;
  playerId: string;
  name: string;
  text: string;
  emote: Emote | null;
  at: number;
}
