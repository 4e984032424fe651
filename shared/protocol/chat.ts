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

/** How many messages a room keeps, whichever one player is left out of the count. */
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

/**
 * What a room keeps of its messages, oldest first. A message goes once its author has written
 * `CHAT_HISTORY` newer ones, or once that many are newer without counting the most talkative of
 * the other authors. So no one player can push out the others, and at most twice as many stay.
 */
export function keptMessages<Message extends { playerId: string }>(messages: Message[]): Message[] {
  const newerBy = new Map<string, number>();
  const kept: Message[] = [];
  for (const message of [...messages].reverse()) {
    const { playerId } = message;
    const byOthers = [...newerBy].flatMap(([id, count]) => (id === playerId ? [] : count));
    if (kept.length - Math.max(0, ...byOthers) >= CHAT_HISTORY) continue;
    kept.push(message);
    newerBy.set(playerId, (newerBy.get(playerId) ?? 0) + 1);
  }
  return kept.reverse();
}
