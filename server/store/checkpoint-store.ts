import type { GroupCommit } from './group-commit.ts';
import { readHeartbeat } from './heartbeat.ts';
import type { Database } from './schema.ts';

/** The current tick of each running battle, and the end of its countdown if it is in one. */
export type Ticks = [matchId: string, tick: number, resumeAt?: number][];

export interface Checkpoint {
  battles: Map<string, { tick: number; resumeAt: number }>;
  /** The last moment at which the shard's matches are known to have been running. */
  writtenAt: number;
  /** Its battles were stopped for it, so no later tick was played. */
  isFinal: boolean;
}

const parseTicks = (json = '[]'): Checkpoint['battles'] =>
  new Map((JSON.parse(json) as Ticks).map(([id, tick, resumeAt = 0]) => [id, { tick, resumeAt }]));

/** One row for each shard: a row for each match would rewrite megabytes of pages every second. */
export class CheckpointStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async save(ticksByShard: Map<number, Ticks>, isFinal = false): Promise<void> {
    if (ticksByShard.size === 0) return;
    const columns = { written_at: Date.now(), is_final: Number(isFinal) };
    const rows = [...ticksByShard].map(([shard, ticks]) => ({
      shard,
      ticks: JSON.stringify(ticks),
      ...columns,
    }));
    await this.commits.add((db) =>
      db
        .insertInto('shard_checkpoints')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .column('shard')
            .doUpdateSet((eb) => ({ ...columns, ticks: eb.ref('excluded.ticks') })),
        )
        .execute(),
    );
  }

  /** Returns a function that gives a shard's checkpoint. */
  async read(): Promise<(shard: number) => Checkpoint> {
    const [rows, unsharded, heartbeatAt] = await Promise.all([
      this.db.selectFrom('shard_checkpoints').selectAll().execute(),
      this.db.selectFrom('checkpoint').select('ticks').executeTakeFirst(),
      readHeartbeat(this.db, 'main'),
    ]);
    const byShard = new Map(
      rows.map(({ shard, ticks, written_at, is_final }) => [
        shard,
        { battles: parseTicks(ticks), writtenAt: written_at, isFinal: is_final === 1 },
      ]),
    );
    const first = {
      battles: parseTicks(unsharded?.ticks),
      writtenAt: heartbeatAt ?? 0,
      isFinal: false,
    };
    return (shard) => byShard.get(shard) ?? first;
  }
}
