// The scoring of a season, as functions with no I/O.
import type { MemberStanding, TeamStanding } from '../../../shared/protocol/season.ts';

const TEAM_SCORERS = 3;

/** The people whom a night placed, best first. A guest has no `memberId`. */
export interface NightOrder {
  tournamentId: string;
  people: { memberId: string | null }[];
}

export type Score = Pick<MemberStanding, 'points' | 'rank' | 'ranks' | 'results'>;

interface Result {
  tournamentId: string;
  /** The index of its night. */
  night: number;
  place: number;
  points: number;
}

/** A night earns 1 point, and 1 more for each person placed below. */
function resultsByMember(nights: NightOrder[]): Map<string, Result[]> {
  const byMember = new Map<string, Result[]>();
  for (const [night, { tournamentId, people }] of nights.entries()) {
    for (const [above, { memberId }] of people.entries()) {
      if (memberId === null) continue;
      const result = { tournamentId, night, place: above + 1, points: people.length - above };
      byMember.set(memberId, [...(byMember.get(memberId) ?? []), result]);
    }
  }
  return byMember;
}

const sumOfPoints = (results: { points: number }[]): number =>
  results.reduce((sum, { points }) => sum + points, 0);

const best = <Scored extends { points: number }>(all: Scored[], count: number | null): Scored[] =>
  all.toSorted((a, b) => b.points - a.points).slice(0, count ?? Infinity);

/** Lower is better, and the first number that differs decides. No two members have the same key. */
function sortKeyOf(results: Result[], counted: number | null): number[] {
  const { night = 0, place = 0 } = results.at(-1) ?? {};
  const places = results.map((each) => each.place).sort((a, b) => a - b);
  // `Infinity` ends the places, so that one more place beats none.
  return [-sumOfPoints(best(results, counted)), ...places, Infinity, -night, place];
}

function compareSortKeys(a: number[], b: number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return (a[index] ?? 0) - (b[index] ?? 0);
}

/** The rank of each member who has a result up to this night. */
function ranksAfter(
  night: number,
  byMember: Map<string, Result[]>,
  counted: number | null,
): Map<string, number> {
  const keyed = [...byMember].flatMap(([memberId, all]) => {
    const results = all.filter((each) => each.night <= night);
    return results.length > 0 ? { memberId, key: sortKeyOf(results, counted) } : [];
  });
  keyed.sort((a, b) => compareSortKeys(a.key, b.key));
  return new Map(keyed.map(({ memberId }, index) => [memberId, index + 1]));
}

/** Best first. Members without a result share the last rank, in the order given. */
export function scoreMembers<Member extends { id: string }>(
  members: Member[],
  nights: NightOrder[],
  counted: number | null,
): (Score & { member: Member })[] {
  const byMember = resultsByMember(nights);
  const history = nights.map((_, night) => ranksAfter(night, byMember, counted));
  const scores = members.map((member) => {
    const all = byMember.get(member.id) ?? [];
    const kept = best(all, counted);
    const ranks = history.map((after) => after.get(member.id) ?? null);
    const results = all.map((result) => {
      const { tournamentId, place, points } = result;
      return { tournamentId, place, points, counted: kept.includes(result) };
    });
    const rank = ranks.at(-1) ?? byMember.size + 1;
    return { member, points: sumOfPoints(kept), rank, ranks, results };
  });
  return scores.sort((a, b) => a.rank - b.rank);
}

/** Each team scores its best three members of every night. `teams` gives each one's members. */
export function scoreTeams(teams: Map<string, string[]>, nights: NightOrder[]): TeamStanding[] {
  const byMember = resultsByMember(nights);
  const scored = [...teams].map(([name, memberIds]) => {
    const all = memberIds.flatMap((memberId) =>
      (byMember.get(memberId) ?? []).map((result) => ({ ...result, memberId })),
    );
    let points = 0;
    const byNight = nights.map(({ tournamentId }) => {
      const present = all.filter((each) => each.tournamentId === tournamentId);
      const scorers = best(present, TEAM_SCORERS);
      const memberIds = scorers.map(({ memberId }) => memberId);
      return { tournamentId, points: sumOfPoints(scorers), memberIds };
    });
    const totals = byNight.map((result) => (points += result.points));
    return { name, points, totals, results: byNight.filter((result) => result.points > 0) };
  });
  const rankOf = (points: number, pointsOf: (team: (typeof scored)[number]) => number): number =>
    1 + scored.filter((team) => pointsOf(team) > points).length;
  return scored
    .map(({ name, points, totals, results }) => ({
      name,
      points,
      rank: rankOf(points, (team) => team.points),
      ranks: totals.map((total, night) =>
        total > 0 ? rankOf(total, (team) => team.totals[night] ?? 0) : null,
      ),
      results,
    }))
    .sort((a, b) => a.rank - b.rank);
}
