import { GroupCommit } from './group-commit.ts';
import { matchFromRows, matchRow, seatRows, type MatchRecord } from './match-record.ts';
import type { Database, Tables } from './schema.ts';

const NODE_ID = 'main';

function writeHeartbeat(db: Database): Promise<unknown> {
  const beat = { heartbeat_at: Date.now() };
  return db
    .insertInto('nodes')
    .values({ id: NODE_ID, ...beat })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(beat))
    .execute();
}

export class MatchStore {
  private readonly commits: GroupCommit;

  constructor(private readonly db: Database) {
    this.commits = new GroupCommit(db, writeHeartbeat);
  }

  save(match: MatchRecord): Promise<void> {
    const { id, ...columns } = matchRow(match);
    const seats = seatRows(match);
    return this.commits.add(async (db) => {
      await db
        .insertInto('matches')
        .values({ id, ...columns })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
        .execute();
      await db.deleteFrom('seats').where('match_id', '=', id).execute();
      if (seats.length > 0) await db.insertInto('seats').values(seats).execute();
    });
  }

  /** Notes how far each battle has come. Like every write, it also renews the heartbeat. */
  checkpoint(ticks: [matchId: string, tick: number][]): Promise<void> {
    return this.commits.add(async (db) => {
      for (const [id, tick] of ticks) {
        await db
          .updateTable('matches')
          .set({ tick })
          .where('id', '=', id)
          .where('phase', '=', 'running')
          .execute();
      }
    });
  }

  /** The last moment at which a server is known to have been working. */
  async lastHeartbeat(): Promise<number | undefined> {
    const node = await this.db
      .selectFrom('nodes')
      .selectAll()
      .where('id', '=', NODE_ID)
      .executeTakeFirst();
    return node?.heartbeat_at;
  }

  async find(id: string): Promise<MatchRecord | undefined> {
    const row = await this.db
      .selectFrom('matches')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    return row && this.withSeats(row);
  }

  async unfinished(): Promise<MatchRecord[]> {
    const rows = await this.db
      .selectFrom('matches')
      .selectAll()
      .where('phase', 'in', ['waiting', 'preparing', 'running'])
      .orderBy('created_at')
      .execute();
    return Promise.all(rows.map((row) => this.withSeats(row)));
  }

  /** A match that failed is kept: its record is what reproduces the failure. */
  deleteCalledOffBefore(time: number): Promise<void> {
    return this.commits.add((db) =>
      db
        .deleteFrom('matches')
        .where('phase', '=', 'aborted')
        .where('ended_at', '<', time)
        .where('abort_reason', '!=', 'error')
        .execute(),
    );
  }

  private async withSeats(row: Tables['matches']): Promise<MatchRecord> {
    const seats = await this.db
      .selectFrom('seats')
      .selectAll()
      .where('match_id', '=', row.id)
      .execute();
    return matchFromRows(row, seats);
  }
}
