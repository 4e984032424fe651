// The two forms in which a match's inputs are stored, and how either is read.
import { at } from '../../shared/engine/at.ts';
import type { BySeat, Seat } from '../../shared/engine/seat.ts';
import type { InputRecord, TickRecord } from './input-store.ts';
import type { Tables } from './schema.ts';

export type InputRow = Pick<Tables['inputs'], 'tick' | 'inputs'>;

/**
 * Each list has an element for each input. With similar values together, and counters as their
 * steps, it compresses to half of what the rows would.
 */
interface Columns {
  /** From the input before. */
  tickSteps: number[];
  seats: Seat[];
  /** From the seat's last `seq`. Null where an input has none. */
  seqSteps: (number | null)[];
  inputs: unknown[];
}

/** Joins the rows without parsing them. */
export const rowsJson = (rows: InputRow[]): string =>
  `[${rows.map(({ tick, inputs }) => `{"tick":${tick},"inputs":${inputs}}`).join()}]`;

/** Returns the JSON of `Columns`. It yields after each row, so that it can run in slices. */
export function* columnsJson(rows: InputRow[]): Generator<void, string> {
  const counters: Omit<Columns, 'inputs'> = { tickSteps: [], seats: [], seqSteps: [] };
  const inputs: string[] = [];
  const lastSeq: BySeat<number> = [0, 0];
  let lastTick = 0;
  for (const row of rows) {
    for (const [seat, seq, input] of JSON.parse(row.inputs) as InputRecord[]) {
      counters.tickSteps.push(row.tick - lastTick);
      counters.seats.push(seat);
      counters.seqSteps.push(seq === null ? null : seq - lastSeq[seat]);
      inputs.push(JSON.stringify(input));
      lastTick = row.tick;
      lastSeq[seat] = seq ?? lastSeq[seat];
    }
    yield;
  }
  return `${JSON.stringify(counters).slice(0, -1)},"inputs":[${inputs.join()}]}`;
}

function fromColumns({ tickSteps, seats, seqSteps, inputs }: Columns): TickRecord[] {
  const records: TickRecord[] = [];
  const lastSeq: BySeat<number> = [0, 0];
  let tick = 0;
  for (const [index, seat] of seats.entries()) {
    tick += at(tickSteps, index);
    if (records.at(-1)?.tick !== tick) records.push({ tick, inputs: [] });
    const seqStep = seqSteps[index] ?? null;
    const seq = seqStep === null ? null : (lastSeq[seat] += seqStep);
    records.at(-1)?.inputs.push([seat, seq, inputs[index]]);
  }
  return records;
}

/** Reads what `rowsJson` or `columnsJson` wrote. */
export function parseInputs(json: string): TickRecord[] {
  const parsed = JSON.parse(json) as TickRecord[] | Columns;
  return Array.isArray(parsed) ? parsed : fromColumns(parsed);
}
