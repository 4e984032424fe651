import type { Season } from '../../../../shared/protocol/season.ts';
import { toCsv, userText } from '../../../lib/csv.ts';

/** A night's column has the points that it earned, whether or not it is among a member's best. */
export function seasonCsv({ standings, tournaments }: Season): string {
  const nights = tournaments.filter(({ counts }) => counts);
  const head = [
    ...['Rank', 'Member id', 'Name', 'Team', 'Points'],
    // The number keeps a night that is called "Team" from being imported as that column.
    ...nights.map(({ name }, index) => userText(`Night ${index + 1}: ${name}`)),
  ];
  const rows = standings.map(({ rank, memberId, name, team, points, results }) => {
    const earned = new Map(results.map((result) => [result.tournamentId, result.points]));
    return [
      ...[rank, memberId, userText(name), team === null ? null : userText(team), points],
      ...nights.map(({ id }) => earned.get(id)),
    ];
  });
  return toCsv([head, ...rows]);
}
