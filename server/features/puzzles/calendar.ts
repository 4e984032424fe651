// The daily puzzle changes at the server's own midnight, so never in the middle of a club night.
// A date is text, as in `2026-12-31`, so dates sort as strings.

const DAY_MS = 86_400_000;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** A time without an offset is read as local, and 24:00 is the end of its day. */
export const endOf = (date: string): number => Date.parse(`${date}T24:00:00`);

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

interface Streaks {
  /** Days in a row up to `lastDate`, or up to the day before while that one is still unsolved. */
  streak: number;
  longestStreak: number;
}

/** `solved` has each date on which the daily puzzle was won, in any order. */
export function streaksOf(solved: readonly string[], lastDate: string): Streaks {
  const lengths = new Map<string, number>();
  for (const date of solved.toSorted())
    lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  return {
    streak: lengths.get(lastDate) ?? lengths.get(addDays(lastDate, -1)) ?? 0,
    longestStreak: Math.max(0, ...lengths.values()),
  };
}
