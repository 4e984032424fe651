import { BANNED_NAME } from '../../shared/protocol/profile.ts';
import { isId } from '../lib/ids.ts';
import type { GroupCommit, Write } from './group-commit.ts';
import { matchFromRows, matchRow, seatRows, type MatchRecord } from './match-record.ts';
import type { Database, Tables } from './schema.ts';

/** Runs in the transaction that saves a match, and returns the record to save instead. */
export type BeforeSave = (transaction: Database, match: MatchRecord) => Promise<MatchRecord>;

async function writeMatch(db: Database, match: MatchRecord): Promise<MatchRecord> {
  const { id, ...columns } = matchRow(match);
  const seats = seatRows(match);
  // An ended match can only gain a rematch. Its seats may have been anonymised since it was read.
  if (match.rematchId !== null) {
    await db
      .updateTable('matches')
      .set({ rematch_id: match.rematchId })
      .where('id', '=', id)
      .execute();
    return match;
  }
  await db
    .insertInto('matches')
    .values({ id, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
  await db.deleteFrom('seats').where('match_id', '=', id).execute();
  if (seats.length > 0) await db.insertInto('seats').values(seats).execute();
  return match;
}

/**
 * An ended match is read without the names of banned players. Its seats are never written again, so
 * a name is back when its ban is lifted.
 */
async function readSeats(db: Database, match: Tables['matches']): Promise<Tables['seats'][]> {
  const seats = await db
    .selectFrom('seats')
    .leftJoin('players', 'players.id', 'seats.player_id')
    .selectAll('seats')
    .select('is_banned')
    .where('match_id', '=', match.id)
    .execute();
  return seats.map(({ is_banned, ...seat }) =>
    is_banned === 1 && match.ended_at !== null ? { ...seat, name: BANNED_NAME } : seat,
  );
}

export async function readMatches(db: Database, rows: Tables['matches'][]): Promise<MatchRecord[]> {
  return Promise.all(rows.map(async (row) => matchFromRows(row, await readSeats(db, row))));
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
      const saved: MatchRecord[] = [];
      for (let match of matches) {
        for (const hook of this.beforeSave) match = await hook(db, match);
        saved.push(await writeMatch(db, match));
      }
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
