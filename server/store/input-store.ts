import type { Seat } from '../../shared/engine/seat.ts';
import type { GroupCommit, Write } from './group-commit.ts';
import type { Database } from './schema.ts';

/**
 * `seq` is the client's sequence number, or for a decision the number of its turn. It is null for
 * a house bot's live input or a relayed frame.
 */
export type InputRecord = [seat: Seat, seq: number | null, input: unknown];

export interface TickRecord {
  tick: number;
  inputs: InputRecord[];
}

/** Writing a tick again replaces it. */
export function writeInputs(matchId: string, { tick, inputs }: TickRecord): Write {
  const columns = { inputs: JSON.stringify(inputs) };
  return (db) =>
    db
      .insertInto('inputs')
      .values({ match_id: matchId, tick, ...columns })
      .onConflict((conflict) => conflict.columns(['match_id', 'tick']).doUpdateSet(columns))
      .execute();
}

/** The live inputs and the decisions of matches. A tick without any has no row. */
export class InputStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async save(matchId: string, record: TickRecord): Promise<void> {
    await this.commits.add(writeInputs(matchId, record));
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
