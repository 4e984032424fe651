const DAILY_PREFIX = 'daily-';

/** `date` is as in `2026-12-31`. */
export const dailyId = (date: string): string => DAILY_PREFIX + date;

/** Null for the id of any other puzzle. */
export const dateOfDaily = (id: string): string | null =>
  id.startsWith(DAILY_PREFIX) ? id.slice(DAILY_PREFIX.length) : null;
