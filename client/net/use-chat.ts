import { useEffect, useState } from 'react';
import { CHAT_HISTORY, type ChatMessage } from '../../shared/protocol/chat.ts';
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
        [...before.filter(({ id }) => id !== message.id), { ...message, isLive: true }].slice(
          -CHAT_HISTORY,
        ),
      );
    };
    const onRetracted = (id: string): void =>
      setMessages((before) => before.filter(({ playerId }) => playerId !== id));
    socket.on('chat', onChat).on('chat:retracted', onRetracted);
    const stopWatching = whenConnected(() => {
      socket.emit('chat:watch', room, (reply) => reply.ok && setMessages(reply.messages));
    });
    return () => {
      stopWatching();
      socket.off('chat', onChat).off('chat:retracted', onRetracted);
      if (socket.connected) socket.emit('chat:unwatch', room, () => undefined);
    };
  }, [matchId]);

  return messages;
}
