import type {
  MemberStanding,
  Night,
  Season,
  TeamStanding,
} from '../../../../shared/protocol/season.ts';

export interface NumberedNight extends Night {
  /** From 1, among all of the season's nights. */
  number: number;
}

export const numberedNights = ({ tournaments }: Season): NumberedNight[] =>
  tournaments.map((night, index) => ({ ...night, number: index + 1 }));

/** A standing's `ranks` has an entry for each of these. */
export const countingNights = (season: Season): NumberedNight[] =>
  numberedNights(season).filter(({ counts }) => counts);

/** Places gained, or lost if negative. Null on the first night, when there was no table before. */
export type Move = number | 'new' | null;

export function moveAt(ranks: (number | null)[], index: number): Move {
  const [before, after] = [ranks[index - 1], ranks[index]];
  if (index === 0 || !after) return null;
  return before ? before - after : 'new';
}

export type Standing = MemberStanding | TeamStanding;

/** A member or a team in the table as it stood after one night. */
export interface TableRow<Of extends Standing = Standing> {
  standing: Of;
  rank: number;
  move: Move;
  points: number;
  /** The night's own points. Null for one who did not play. */
  earned: number | null;
  /** The rise of `points`, which is less than `earned` if a night has dropped out of the best. */
  gained: number;
}

export const keyOf = (standing: Standing): string =>
  'memberId' in standing ? standing.memberId : standing.name;

function rowsOf<Of extends Standing>(
  standings: Of[],
  nights: Night[],
  counted: number | null,
): TableRow<Of>[] {
  const index = nights.length - 1;
  const indexOf = new Map(nights.map(({ id }, each) => [id, each]));
  const totalAt = ({ results }: Standing, last: number): number =>
    results
      .filter(({ tournamentId }) => (indexOf.get(tournamentId) ?? Infinity) <= last)
      .map(({ points }) => points)
      .toSorted((a, b) => b - a)
      .slice(0, counted ?? undefined)
      .reduce((sum, points) => sum + points, 0);

  return standings
    .flatMap((standing) => {
      const rank = standing.ranks[index];
      if (!rank) return [];
      const points = totalAt(standing, index);
      const result = standing.results.find(
        ({ tournamentId }) => tournamentId === nights[index]?.id,
      );
      return {
        standing,
        rank,
        move: moveAt(standing.ranks, index),
        points,
        earned: result?.points ?? null,
        gained: points - totalAt(standing, index - 1),
      };
    })
    .toSorted((a, b) => a.rank - b.rank);
}

export interface Table {
  members: TableRow<MemberStanding>[];
  teams: TableRow<TeamStanding>[];
  /** No later night counts. */
  isCurrent: boolean;
}

/** Those who had points after the given night, or by default have them now. Best first. */
export function tableAfter(season: Season, tournamentId?: string): Table {
  const all = countingNights(season);
  const last = numberedNights(season).find(({ id }) => id === tournamentId)?.number ?? Infinity;
  const nights = all.filter(({ number }) => number <= last);
  return {
    members: rowsOf(season.standings, nights, season.counted),
    teams: rowsOf(season.teams, nights, null),
    isCurrent: nights.length === all.length,
  };
}
