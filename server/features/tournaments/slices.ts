import { runInOwnSlice } from '../../lib/time-slices.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';

/** A pass over this many takes well under a millisecond. */
const FEW_ROWS = 100;
/** Storing and announcing this many takes a few milliseconds. */
const MATCHES_AT_ONCE = 8;

/** For work on all of a tournament's rows. That of a large one is kept apart from other work. */
export const passOver = async <Value>(
  { pairings, entrants }: TournamentRecord,
  work: () => Value | Promise<Value>,
): Promise<Value> => (pairings.length + entrants.length > FEW_ROWS ? runInOwnSlice(work) : work());

/** Splits a round's matches into groups, between which running battles can store their inputs. */
export const inGroups = <Item>(items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / MATCHES_AT_ONCE) }, (_, index) =>
    items.slice(index * MATCHES_AT_ONCE, (index + 1) * MATCHES_AT_ONCE),
  );
