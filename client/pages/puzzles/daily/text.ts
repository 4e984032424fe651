import { t } from '@lingui/core/macro';
import type { DailyStandings } from '../../../../shared/protocol/puzzle.ts';
import { formatDate } from '../../../i18n/format.ts';

// A date without a time is read as UTC, so it must be written as UTC too.
export const dayText = (date: string): string =>
  // eslint-disable-next-line lingui/no-unlocalized-strings -- The id of a time zone.
  formatDate(Date.parse(date), { day: 'numeric', month: 'short', timeZone: 'UTC' });

export const rankText = (table: DailyStandings | null): string | undefined =>
  table?.own
    ? t`You are number ${{ rank: table.own.rank }} of ${{ count: table.count }}.`
    : undefined;
