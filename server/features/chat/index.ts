import { EventEmitter } from 'node:events';
import { keptMessages, type ChatMessage } from '../../../shared/protocol/chat.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { message } from '../../../shared/text/message.ts';
import { newId } from '../../lib/ids.ts';
import type { Limits } from '../../lib/limits.ts';
import type { Players } from '../players/index.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { requestError } from '../../lib/request-error.ts';
import type { ChatStore } from '../../store/chat-store.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { Matches } from '../matches/index.ts';

/** How many messages `recentInAllRooms` reads, so that one spammer cannot hide the others. */
const LOOK_BACK = 1000;

type Content = Pick<ChatMessage, 'text' | 'emote'>;

/** One room for the lobby, which has no match id, and one for each match. */
export class Chat extends EventEmitter<{ message: [ChatMessage] }> {
  private readonly rateLimiter: RateLimiter;
  /** By player, so that one player's messages stay in order. */
  private readonly locks = new KeyedMutex();
  private lastAt = 0;

  constructor(
    private readonly store: ChatStore,
    private readonly matches: Matches,
    private readonly players: Players,
    limits: Limits,
  ) {
    super();
    this.rateLimiter = new RateLimiter(
      limits.chatPerPlayer,
      message('chat.tooFast', 'you are writing too fast'),
    );
  }

  /** The games of a series share the room of the first. */
  async roomOf(matchId: string | undefined): Promise<string | null> {
    if (matchId === undefined) return null;
    return (await this.matches.find(matchId)).series?.firstId ?? matchId;
  }

  recent(room: string | null): Promise<ChatMessage[]> {
    return this.store.recent(room);
  }

  /** The latest typed messages of all rooms, by anyone or by these players. Newest first. */
  async recentInAllRooms(playerIds?: string[]): Promise<ChatMessage[]> {
    return keptMessages((await this.store.newest(LOOK_BACK, playerIds)).reverse()).reverse();
  }

  say(player: Player, aboutMatchId: string | undefined, content: Content): Promise<void> {
    return this.locks.run(player.id, () => this.post(player, aboutMatchId, content));
  }

  private async post(
    { id: playerId, name }: Player,
    aboutMatchId: string | undefined,
    content: Content,
  ): Promise<void> {
    const matchId = await this.roomOf(aboutMatchId);
    await this.rateLimiter.spend(playerId);
    const minutesLeft = Math.ceil(
      (((await this.players.find(playerId)).mutedUntil ?? 0) - Date.now()) / 60_000,
    );
    if (minutesLeft > 0)
      throw requestError(
        'ERR_FORBIDDEN',
        message('chat.muted', 'the operator has muted you for {minutes} more min', {
          minutes: minutesLeft,
        }),
      );
    // No two messages share a timestamp, so that the stored order is the one in which they were sent.
    this.lastAt = Math.max(Date.now(), this.lastAt + 1);
    const posted = { id: newId(), matchId, playerId, name, ...content, at: this.lastAt };
    if (!(await this.store.add(posted)))
      throw requestError(
        'ERR_NOT_FOUND',
        message('chat.gone', 'this chat is gone, or you may no longer write in it'),
      );
    setImmediate(() => this.emit('message', posted));
  }
}
