import { useState } from 'react';
import { keptMessages, type ChatMessage } from '../../shared/protocol/chat.ts';
import type { Loadable } from './retry.ts';
import { useSubscription } from './use-subscription.ts';

export interface ReceivedMessage extends ChatMessage {
  /** It arrived as an event, and not with the room's history. */
  isLive?: boolean;
}

export interface Chat extends Loadable<ReceivedMessage[]> {
  value: ReceivedMessage[];
}

/** The messages of a match, or of the lobby for null. */
export function useChat(matchId: string | null): Chat {
  const [value, setMessages] = useState<ReceivedMessage[]>([]);
  const room = { matchId: matchId ?? undefined };
  const status = useSubscription('chat', room, (reply) => setMessages(reply.messages), {
    chat: (message) => {
      if (message.matchId !== matchId) return;
      setMessages((before) =>
        keptMessages([
          ...before.filter(({ id }) => id !== message.id),
          { ...message, isLive: true },
        ]),
      );
    },
    'chat:retracted': (id) =>
      setMessages((before) => before.filter(({ playerId }) => playerId !== id)),
    'players:changed': (changes) =>
      setMessages((before) =>
        before.map((message) => ({
          ...message,
          name: changes.find(({ id }) => id === message.playerId)?.name ?? message.name,
        })),
      ),
  });
  return { ...status, value };
}
