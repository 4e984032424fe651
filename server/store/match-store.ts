import { sql, type RawBuilder } from 'kysely';
import { at } from '../../shared/engine/at.ts';
import { BANNED_NAME } from '../../shared/protocol/profile.ts';
import { chunksOf } from '../lib/chunks.ts';
import { isId } from '../lib/ids.ts';
import type { GroupCommit, Write } from './group-commit.ts';
import { matchFromRows, matchRow, seatRows, type MatchRecord } from './match-record.ts';
import type { Database, Tables } from './schema.ts';

/** Runs in the transaction that saves the matches, and returns the records to save instead. */
export type BeforeSave = (transaction: Database, matches: MatchRecord[]) => Promise<MatchRecord[]>;

/** Keeps a statement within every database's limit on parameters. */
const MATCHES_PER_STATEMENT = 200;

const inChunks = <Item>(items: Item[]): Item[][] => chunksOf(items, MATCHES_PER_STATEMENT);

/** For `doUpdateSet`: every column but the key's takes the value that was to be inserted. */
const replacing = (row: object, key: readonly string[]): Record<string, RawBuilder<never>> =>
  Object.fromEntries(
    Object.keys(row)
      .filter((column) => !key.includes(column))
      .map((column) => [column, sql.ref<never>(`excluded.${column}`)]),
  );

/** Each statement is a round trip that live inputs wait for, so a round's matches share theirs. */
async function writeMatches(db: Database, matches: MatchRecord[]): Promise<void> {
  const rows = matches.map(matchRow);
  await db
    .insertInto('matches')
    .values(rows)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(replacing(at(rows, 0), ['id'])))
    .execute();
  const withFreeSeat = matches.filter(({ seats }) => seats.includes(null)).map(({ id }) => id);
  if (withFreeSeat.length > 0)
    await db.deleteFrom('seats').where('match_id', 'in', withFreeSeat).execute();
  const seats = matches.flatMap(seatRows);
  if (seats.length === 0) return;
  const key = ['match_id', 'seat'] as const;
  await db
    .insertInto('seats')
    .values(seats)
    .onConflict((conflict) => conflict.columns(key).doUpdateSet(replacing(at(seats, 0), key)))
    .execute();
}

/** An ended match can only gain a rematch. Its seats may have been anonymised since it was read. */
const writeRematch = (db: Database, { id, rematchId }: MatchRecord): Promise<unknown> =>
  db.updateTable('matches').set({ rematch_id: rematchId }).where('id', '=', id).execute();

/**
 * An ended match is read without the names of banned players. Its seats are never written again, so
 * a name is back when its ban is lifted.
 */
async function withSeats(db: Database, rows: Tables['matches'][]): Promise<MatchRecord[]> {
  const ids = rows.map(({ id }) => id);
  const seats = await db
    .selectFrom('seats')
    .leftJoin('players', 'players.id', 'seats.player_id')
    .selectAll('seats')
    .select('is_banned')
    .where('match_id', 'in', ids)
    .execute();
  const seatsOf = (match: Tables['matches']): Tables['seats'][] =>
    seats
      .filter(({ match_id }) => match_id === match.id)
      .map(({ is_banned, ...seat }) =>
        is_banned === 1 && match.ended_at !== null ? { ...seat, name: BANNED_NAME } : seat,
      );
  return rows.map((row) => matchFromRows(row, seatsOf(row)));
}

export async function readMatches(db: Database, rows: Tables['matches'][]): Promise<MatchRecord[]> {
  return (await Promise.all(inChunks(rows).map((chunk) => withSeats(db, chunk)))).flat();
}

export class MatchStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
    private readonly beforeSave: BeforeSave[],
    /** Runs once the match's own rows are written. */
    private readonly afterSave: (transaction: Database, match: MatchRecord) => Promise<void>,
  ) {}

  /** Saves in one transaction, and returns the records as the `beforeSave` hooks left them. */
  save(matches: MatchRecord[], extraWrite?: Write): Promise<MatchRecord[]> {
    return this.commits.add(async (db) => {
      await extraWrite?.(db);
      let saved = matches;
      for (const hook of this.beforeSave) saved = await hook(db, saved);
      for (const chunk of inChunks(saved.filter(({ rematchId }) => rematchId === null)))
        await writeMatches(db, chunk);
      for (const match of saved) if (match.rematchId !== null) await writeRematch(db, match);
      for (const match of saved) await this.afterSave(db, match);
      return saved;
    });
  }

  async find(id: string): Promise<MatchRecord | undefined> {
    if (!isId(id)) return undefined;
    const rows = await this.db.selectFrom('matches').selectAll().where('id', '=', id).execute();
    return (await readMatches(this.db, rows))[0];
  }

  /** Oldest first. A running battle may be further on than its `tick`. */
  async unfinished(isWanted: (id: string) => boolean = () => true): Promise<MatchRecord[]> {
    const rows = await this.db
      .selectFrom('matches')
      .selectAll()
      .where('phase', 'in', ['waiting', 'preparing', 'running'])
      .orderBy('created_at')
      .execute();
    return readMatches(
      this.db,
      rows.filter(({ id }) => isWanted(id)),
    );
  }

  /** A match that was aborted by an error is kept, so that the error can be reproduced. */
  async deleteAbortedBefore(time: number): Promise<void> {
    await this.commits.add((db) =>
      db
        .deleteFrom('matches')
        .where('phase', '=', 'aborted')
        .where('ended_at', '<', time)
        .where('abort_reason', '!=', 'error')
        .execute(),
    );
  }
}
