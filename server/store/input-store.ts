import type { Seat } from '../../shared/engine/seat.ts';
import type { GroupCommit } from './group-commit.ts';
import type { Database } from './schema.ts';

/** `seq` is the client's sequence number. It is null for a house bot's input or a relayed frame. */
export type InputRecord = [seat: Seat, seq: number | null, input: unknown];

export interface TickRecord {
  tick: number;
  inputs: InputRecord[];
}

/** The live inputs of matches. A tick without any has no row. */
export class InputStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  /** Saving a tick again replaces it. */
  async save(matchId: string, { tick, inputs }: TickRecord): Promise<void> {
    const columns = { inputs: JSON.stringify(inputs) };
    await this.commits.add((db) =>
      db
        .insertInto('inputs')
        .values({ match_id: matchId, tick, ...columns })
        .onConflict((conflict) => conflict.columns(['match_id', 'tick']).doUpdateSet(columns))
        .execute(),
    );
  }

  async of(matchId: string): Promise<TickRecord[]> {
    const rows = await this.db
      .selectFrom('inputs')
      .select(['tick', 'inputs'])
      .where('match_id', '=', matchId)
      .orderBy('tick')
      .execute();
    return rows.map(({ tick, inputs }) => ({ tick, inputs: JSON.parse(inputs) as InputRecord[] }));
  }
}
