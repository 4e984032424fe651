// The scoring of a season, as functions with no I/O.
import { at } from '../../../shared/engine/at.ts';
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
const pointsFor = (index: number, people: unknown[]): number => people.length - index;

function resultsByMember(nights: NightOrder[]): Map<string, Result[]> {
  const byMember = new Map<string, Result[]>();
  for (const [night, { tournamentId, people }] of nights.entries()) {
    for (const [index, { memberId }] of people.entries()) {
      if (memberId === null) continue;
      const result = { tournamentId, night, place: index + 1, points: pointsFor(index, people) };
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
  const index = a.findIndex((value, position) => value !== b[position]);
  return (a[index] ?? 0) - (b[index] ?? 0);
}

/** After each night, the rank of every member who has a result by then. */
function rankHistory(
  nights: NightOrder[],
  byMember: Map<string, Result[]>,
  counted: number | null,
): Map<string, number>[] {
  const keys = new Map<string, number[]>();
  return nights.map(({ people }, night) => {
    for (const memberId of people.flatMap((person) => person.memberId ?? [])) {
      const soFar = byMember.get(memberId)?.filter((each) => each.night <= night) ?? [];
      keys.set(memberId, sortKeyOf(soFar, counted));
    }
    const order = [...keys].sort(([, a], [, b]) => compareSortKeys(a, b));
    return new Map(order.map(([memberId], index) => [memberId, index + 1]));
  });
}

/** Best first. Members without a result share the last rank, in the order given. */
export function scoreMembers<Member extends { id: string }>(
  members: Member[],
  nights: NightOrder[],
  counted: number | null,
): (Score & { member: Member })[] {
  const byMember = resultsByMember(nights);
  const history = rankHistory(nights, byMember, counted);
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

const rankAmong = (totals: number[], total: number): number =>
  1 + totals.filter((other) => other > total).length;

/** Each team scores its best three members of every night. `teams` gives each one's members. */
export function scoreTeams(teams: Map<string, string[]>, nights: NightOrder[]): TeamStanding[] {
  const pointsByNight = nights.map(
    ({ people }) =>
      new Map(people.map(({ memberId }, index) => [memberId, pointsFor(index, people)])),
  );
  const scored = [...teams].map(([name, memberIds]) => {
    const results = nights.map(({ tournamentId }, night) => {
      const earned = memberIds.map((id) => ({ id, points: pointsByNight[night]?.get(id) ?? 0 }));
      const scorers = best(earned, TEAM_SCORERS).filter(({ points }) => points > 0);
      return { tournamentId, points: sumOfPoints(scorers), memberIds: scorers.map(({ id }) => id) };
    });
    return { name, results };
  });
  const totalsAfter = (count: number): number[] =>
    scored.map(({ results }) => sumOfPoints(results.slice(0, count)));
  const history = nights.map((_, night) => totalsAfter(night + 1));
  const final = totalsAfter(nights.length);
  return scored
    .map(({ name, results }, team) => ({
      name,
      points: at(final, team),
      rank: rankAmong(final, at(final, team)),
      ranks: history.map((totals) => (totals[team] ? rankAmong(totals, totals[team]) : null)),
      results: results.filter(({ points }) => points > 0),
    }))
    .sort((a, b) => a.rank - b.rank);
}
