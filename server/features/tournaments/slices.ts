import { chunksOf } from '../../lib/chunks.ts';
import { passOverRows } from '../../lib/time-slices.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';

/** Storing and announcing this many takes a few milliseconds. */
const MATCHES_AT_ONCE = 8;

/** For work on all of a tournament's rows. That of a large one is kept apart from other work. */
export const passOver = <Value>(
  { pairings, entrants }: TournamentRecord,
  work: () => Value | Promise<Value>,
): Promise<Value> => passOverRows(pairings.length + entrants.length, work);

/** Splits a round's matches into groups, between which running battles can store their inputs. */
export const inGroups = <Item>(items: Item[]): Item[][] => chunksOf(items, MATCHES_AT_ONCE);
