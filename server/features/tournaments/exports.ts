import { stringify } from 'csv-stringify/sync';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES } from '../../../shared/tournaments/formats.ts';

/**
 * Wins, draws, losses and byes are those that the points come from, and a top cut has columns of
 * its own. The byte-order mark makes spreadsheets read UTF-8, and no name can become a formula.
 */
export function standingsCsv({ standings, criteria, topCut }: Tournament): string {
  const extra = criteria.filter((criterion) => criterion !== 'wins');
  const head = [
    ...['Rank', 'Name', 'Status', 'Wins', 'Draws', 'Losses', 'Byes'],
    ...extra.map((criterion) => CRITERION_NAMES[criterion]),
    'Seed',
    ...(topCut > 0 ? ['Cut wins', 'Cut losses'] : []),
  ];
  const rows = standings.map(
    ({ rank, name, status, wins, draws, losses, byes, cut, scores, seed }) => [
      ...[rank, { name }, status, wins - cut.wins, draws, losses - cut.losses, byes - cut.byes],
      ...extra.map((criterion) => scores[criterion]),
      seed,
      ...(topCut > 0 ? [cut.wins, cut.losses] : []),
    ],
  );
  return stringify([head, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    // For names alone, or a negative game difference would be escaped too.
    cast: {
      object: ({ name }) => ({ value: String(name), escape_formulas: true, quoted: true }),
    },
  });
}
