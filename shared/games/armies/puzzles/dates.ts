// A date is text, as in `2026-12-31`, so dates sort as strings.

const DAY_MS = 86_400_000;
const DAILY_PREFIX = 'daily-';

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const dailyId = (date: string): string => DAILY_PREFIX + date;

/** Null for the id of any other puzzle. */
export const dateOfDaily = (id: string): string | null =>
  id.startsWith(DAILY_PREFIX) ? id.slice(DAILY_PREFIX.length) : null;

export interface Streaks {
  /** Days in a row up to today, or up to yesterday while today's puzzle is still unsolved. */
  streak: number;
  longestStreak: number;
}

/** `solved` has each date on which the daily puzzle was won, in any order. */
export function streaksOf(solved: readonly string[], today: string): Streaks {
  const lengths = new Map<string, number>();
  for (const date of solved.toSorted())
    lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  return {
    streak: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    longestStreak: Math.max(0, ...lengths.values()),
  };
}
