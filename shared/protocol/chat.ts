import type { z } from 'zod';
import type * as schemas from './schemas/chat.ts';

export { EMOTE_NAMES, EMOTES, type Emote } from './enums.ts';

export type ChatMessage = z.infer<typeof schemas.chatMessageSchema>;

/** How many messages a room keeps, not counting those of its most talkative author. */
export const CHAT_HISTORY = 50;

/**
 * The messages that a room keeps, oldest first. A message is dropped once its author has written
 * `CHAT_HISTORY` newer ones, or once that many are newer without counting the most talkative of
 * the other authors. So one player cannot push out the others, and at most twice as many stay.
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
