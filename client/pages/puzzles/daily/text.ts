import type { DailyStandings } from '../../../../shared/protocol/puzzle.ts';

// A date without a time is read as UTC, so it must be written as UTC too.
const dayFormat = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

export const dayText = (date: string): string => dayFormat.format(Date.parse(date));

export const rankText = (table: DailyStandings | null): string | undefined =>
  table?.own ? `You are number ${table.own.rank} of ${table.count}.` : undefined;
