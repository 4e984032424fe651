import type { SelectQueryBuilder } from 'kysely';
import { keptMessages, type ChatMessage, type Emote } from '../../shared/protocol/chat.ts';
import type { GroupCommit } from './group-commit.ts';
import type { Database, Tables } from './schema.ts';

type Query = SelectQueryBuilder<Tables, 'chat', object>;

const inRoom = (db: Database, matchId: string | null): Query =>
  db.selectFrom('chat').where('match_id', matchId === null ? 'is' : '=', matchId);

const matchExists = async (db: Database, id: string): Promise<boolean> =>
  (await db.selectFrom('matches').select('id').where('id', '=', id).execute()).length > 0;

/** Checked in the transaction: the author may have just been banned, muted or deleted. */
async function mayWrite(db: Database, playerId: string, now: number): Promise<boolean> {
  const author = await db
    .selectFrom('players')
    .select(['is_banned', 'muted_until'])
    .where('id', '=', playerId)
    .executeTakeFirst();
  return author?.is_banned === 0 && (author.muted_until ?? 0) <= now;
}

/** Each message carries its author's current name. */
async function readMessages(query: Query): Promise<ChatMessage[]> {
  const rows = await query
    .innerJoin('players', 'players.id', 'chat.player_id')
    .select(['chat.id', 'match_id as matchId', 'player_id as playerId', 'name'])
    .select(['text', 'emote', 'sent_at as at'])
    .execute();
  return rows.map((row) => ({ ...row, emote: row.emote as Emote | null }));
}

async function dropOldest(db: Database, matchId: string | null): Promise<void> {
  const all = await inRoom(db, matchId)
    .select(['id', 'player_id as playerId'])
    .orderBy('sent_at')
    .execute();
  const kept = new Set(keptMessages(all));
  const dropped = all.filter((message) => !kept.has(message)).map(({ id }) => id);
  if (dropped.length > 0) await db.deleteFrom('chat').where('id', 'in', dropped).execute();
}

export class ChatStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  /** Oldest first. */
  recent(matchId: string | null): Promise<ChatMessage[]> {
    return readMessages(inRoom(this.db, matchId).orderBy('sent_at'));
  }

  /** Text messages (no emotes) of all rooms, optionally by author. Newest first. */
  async newest(limit: number, playerIds?: string[]): Promise<ChatMessage[]> {
    // PostgreSQL rejects an empty `IN ()`.
    if (playerIds?.length === 0) return [];
    const typed = this.db
      .selectFrom('chat')
      .where('emote', 'is', null)
      .orderBy('sent_at', 'desc')
      .limit(limit);
    return readMessages(playerIds ? typed.where('player_id', 'in', playerIds) : typed);
  }

  /** False if the author or the match has just been deleted, or the author muted or banned. */
  add({ id, matchId, playerId, text, emote, at }: ChatMessage): Promise<boolean> {
    return this.commits.add(async (db) => {
      if (!(await mayWrite(db, playerId, at))) return false;
      if (matchId !== null && !(await matchExists(db, matchId))) return false;
      await db
        .insertInto('chat')
        .values({ id, match_id: matchId, player_id: playerId, text, emote, sent_at: at })
        .execute();
      await dropOldest(db, matchId);
      return true;
    });
  }
}
