import type { Season } from '../../../shared/protocol/season.ts';
import { WorkerModule } from '../../lib/worker-pool.ts';
import type { SeasonRecord } from '../../store/season-record.ts';
import type { TournamentResult } from '../tournaments/index.ts';
import { presentSeason, summariseSeason, type SeasonSummary } from './present.ts';
import { seasonCsv } from './roster/standings-csv.ts';

// A large season has 25,000 results. They cross between threads as JSON, since copying them as
// objects would itself delay the ticks.

export interface SeasonTable {
  /** The whole `Season`. */
  json: string;
  summary: SeasonSummary;
}

export function tableOf(record: SeasonRecord, nightsJson: string[]): SeasonTable {
  const nights = nightsJson.map((json) => JSON.parse(json) as TournamentResult);
  const season = presentSeason(record, nights);
  return { json: JSON.stringify(season), summary: summariseSeason(season) };
}

export const csvOf = (seasonJson: string): string => seasonCsv(JSON.parse(seasonJson) as Season);

export const tableWorker = new WorkerModule('server/features/seasons/table-worker', {
  tableOf,
  csvOf,
});
