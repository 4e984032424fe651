import type { SelectQueryBuilder } from 'kysely';
import { CHAT_HISTORY, type ChatMessage, type Emote } from '../../shared/protocol/chat.ts';
import type { GroupCommit } from './group-commit.ts';
import { playerExists } from './player-store.ts';
import type { Database, Tables } from './schema.ts';

const inRoom = (db: Database, matchId: string | null): SelectQueryBuilder<Tables, 'chat', object> =>
  db.selectFrom('chat').where('match_id', matchId === null ? 'is' : '=', matchId);

const matchExists = async (db: Database, id: string): Promise<boolean> =>
  (await db.selectFrom('matches').select('id').where('id', '=', id).execute()).length > 0;

export class ChatStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  /** Oldest first, under the names that their authors have now. */
  async recent(matchId: string | null): Promise<ChatMessage[]> {
    const rows = await inRoom(this.db, matchId)
      .innerJoin('players', 'players.id', 'chat.player_id')
      .select(['chat.id', 'player_id as playerId', 'name', 'text', 'emote', 'sent_at as at'])
      .orderBy('sent_at')
      .execute();
    return rows.map((row) => ({ ...row, matchId, emote: row.emote as Emote | null }));
  }

  /** Pushes out the room's oldest. False if its author or its match has just been deleted. */
  add({ id, matchId, playerId, text, emote, at }: ChatMessage): Promise<boolean> {
    return this.commits.add(async (db) => {
      if (!(await playerExists(db, playerId))) return false;
      if (matchId !== null && !(await matchExists(db, matchId))) return false;
      await db
        .insertInto('chat')
        .values({ id, match_id: matchId, player_id: playerId, text, emote, sent_at: at })
        .execute();
      const all = inRoom(db, matchId).select('id');
      await db
        .deleteFrom('chat')
        .where('id', 'in', all)
        .where('id', 'not in', all.orderBy('sent_at', 'desc').limit(CHAT_HISTORY))
        .execute();
      return true;
    });
  }
}
