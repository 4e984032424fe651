import { useEffect, useState } from 'react';
import { keptMessages, type ChatMessage } from '../../shared/protocol/chat.ts';
import type { PlayerChange } from '../../shared/protocol/profile.ts';
import { socket, whenConnected } from './connection.ts';

export interface HeardMessage extends ChatMessage {
  /** It came while this page was listening. */
  isLive?: boolean;
}

/** The messages of a match, or of the lobby for null. */
export function useChat(matchId: string | null): HeardMessage[] {
  const [messages, setMessages] = useState<HeardMessage[]>([]);

  useEffect(() => {
    const room = { matchId: matchId ?? undefined };
    const onChat = (message: ChatMessage): void => {
      if (message.matchId !== matchId) return;
      setMessages((before) =>
        keptMessages([
          ...before.filter(({ id }) => id !== message.id),
          { ...message, isLive: true },
        ]),
      );
    };
    const onRetracted = (id: string): void =>
      setMessages((before) => before.filter(({ playerId }) => playerId !== id));
    const onPlayers = (changes: PlayerChange[]): void =>
      setMessages((before) =>
        before.map((message) => ({
          ...message,
          name: changes.find(({ id }) => id === message.playerId)?.name ?? message.name,
        })),
      );
    socket.on('chat', onChat).on('chat:retracted', onRetracted).on('players:changed', onPlayers);
    const stopWatching = whenConnected(() => {
      socket.emit('chat:watch', room, (reply) => reply.ok && setMessages(reply.messages));
    });
    return () => {
      stopWatching();
      socket
        .off('chat', onChat)
        .off('chat:retracted', onRetracted)
        .off('players:changed', onPlayers);
      if (socket.connected) socket.emit('chat:unwatch', room, () => undefined);
    };
  }, [matchId]);

  return messages;
}
