import type { Seat } from '../../shared/engine/seat.ts';
import type { GroupCommit, Write, WriteRows } from './group-commit.ts';
import type { Tables } from './schema.ts';

/**
 * `seq` is the client's sequence number, or for a decision the number of its turn. It is null for
 * a house bot's live input or a relayed frame.
 */
export type InputRecord = [seat: Seat, seq: number | null, input: unknown];

export interface TickRecord {
  tick: number;
  inputs: InputRecord[];
}

const rowOf = (matchId: string, { tick, inputs }: TickRecord): Tables['inputs'] => ({
  match_id: matchId,
  tick,
  inputs: JSON.stringify(inputs),
});

/** Writing a tick again replaces it. */
const insertRows: WriteRows<Tables['inputs']> = (db, rows) =>
  db
    .insertInto('inputs')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['match_id', 'tick'])
        .doUpdateSet((eb) => ({ inputs: eb.ref('excluded.inputs') })),
    )
    .execute();

export function writeInputs(matchId: string, record: TickRecord): Write {
  return (db) => insertRows(db, [rowOf(matchId, record)]);
}

/** The live inputs and the decisions of matches. A tick without any has no row. `ArchiveStore` reads them. */
export class InputStore {
  constructor(private readonly commits: GroupCommit) {}

  /** The inputs of all battles in one commit share a statement. */
  save(matchId: string, record: TickRecord): Promise<void> {
    return this.commits.addRow(insertRows, `${matchId} ${record.tick}`, rowOf(matchId, record));
  }
}
