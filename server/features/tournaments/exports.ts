import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES } from '../../../shared/tournaments/formats.ts';
import { toCsv, userText } from '../../lib/csv.ts';

/**
 * Wins, draws, losses and byes are those that the points come from, and a top cut has columns of
 * its own. A season's night ends with the member id, which is empty for a guest.
 */
export function standingsCsv({ standings, criteria, topCut, seasonId }: Tournament): string {
  const extra = criteria.filter((criterion) => criterion !== 'wins');
  const head = [
    ...['Rank', 'Name', 'Status', 'Wins', 'Draws', 'Losses', 'Byes'],
    ...extra.map((criterion) => CRITERION_NAMES[criterion]),
    'Seed',
    ...(topCut > 0 ? ['Cut wins', 'Cut losses'] : []),
    ...(seasonId ? ['Member id'] : []),
  ];
  const rows = standings.map(
    ({ memberId, rank, name, status, wins, draws, losses, byes, cut, scores, seed }) => [
      ...[
        rank,
        userText(name),
        status,
        wins - cut.wins,
        draws,
        losses - cut.losses,
        byes - cut.byes,
      ],
      ...extra.map((criterion) => scores[criterion]),
      seed,
      ...(topCut > 0 ? [cut.wins, cut.losses] : []),
      ...(seasonId ? [memberId] : []),
    ],
  );
  return toCsv([head, ...rows]);
}
