import { promisify } from 'node:util';
import { deflate, deflateSync, inflate, inflateSync } from 'node:zlib';
import { runInSlices } from '../lib/time-slices.ts';
import type { GroupCommit, Write } from './group-commit.ts';
import { columnsJson, rowsJson, type InputRow } from './input-json.ts';
import type { Database } from './schema.ts';

/** All that is shown of a battle once it is over. */
export interface FinalView {
  setup: unknown;
  tick: number;
  /** With the game's secrets, which an ended match shows to everybody. */
  view: unknown;
}

type Table = 'final_views' | 'compacted_inputs';

/** These run in Node's own thread pool. */
const [deflateAsync, inflateAsync] = [promisify(deflate), promisify(inflate)];

/** Does nothing if another node has been quicker, or the match has been deleted. */
const insertOnce =
  (table: Table, matchId: string, deflated: Uint8Array): Write =>
  (db) =>
    db
      .insertInto(table)
      .columns(['match_id', 'deflated'])
      .expression(
        db
          .selectFrom('matches')
          .select((eb) => ['id', eb.val(deflated).as('deflated')])
          .where('id', '=', matchId),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute();

/** It is about as large as one snapshot, so another thread would cost more than it saves. */
export const writeFinalView = (matchId: string, final: FinalView): Write =>
  insertOnce('final_views', matchId, deflateSync(JSON.stringify(final)));

/** What a finished battle leaves: its final view, and its inputs in one compressed row. */
export class ArchiveStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async finalView(matchId: string): Promise<FinalView | undefined> {
    const deflated = await this.read('final_views', matchId);
    return deflated && (JSON.parse(inflateSync(deflated).toString()) as FinalView);
  }

  async saveFinalView(matchId: string, final: FinalView): Promise<void> {
    await this.commits.add(writeFinalView(matchId, final));
  }

  /** A match's inputs, compacted or not. They stay JSON, so that a worker can call `parseInputs`. */
  async inputsJson(matchId: string): Promise<string> {
    // The rows are read first: if they have been compacted by then, the second read sees that.
    const rows = await this.rowsOf(matchId);
    const deflated = await this.read('compacted_inputs', matchId);
    return deflated ? (await inflateAsync(deflated)).toString() : rowsJson(rows);
  }

  /** The next match, in the order of ids, that has rows in `inputs`. It takes two index lookups. */
  async nextUncompacted(afterId: string): Promise<{ id: string; phase: string } | undefined> {
    const nextId = this.db
      .selectFrom('inputs')
      .select('match_id')
      .where('match_id', '>', afterId)
      .orderBy('match_id')
      .limit(1);
    return this.db
      .selectFrom('matches')
      .select(['id', 'phase'])
      .where('id', '=', nextId)
      .executeTakeFirst();
  }

  /** Replaces a finished match's rows in one transaction. It is safe to repeat, from any node. */
  async compactInputs(matchId: string): Promise<void> {
    const rows = await this.rowsOf(matchId);
    const deflated = await deflateAsync(await runInSlices(columnsJson(rows)));
    await this.commits.add(async (db) => {
      await insertOnce('compacted_inputs', matchId, deflated)(db);
      await db.deleteFrom('inputs').where('match_id', '=', matchId).execute();
    });
  }

  private rowsOf(matchId: string): Promise<InputRow[]> {
    return this.db
      .selectFrom('inputs')
      .select(['tick', 'inputs'])
      .where('match_id', '=', matchId)
      .orderBy('tick')
      .execute();
  }

  private async read(table: Table, matchId: string): Promise<Uint8Array | ArrayBuffer | undefined> {
    const row = await this.db
      .selectFrom(table)
      .select('deflated')
      .where('match_id', '=', matchId)
      .executeTakeFirst();
    return row?.deflated;
  }
}
