import { BANNED_NAME } from '../../../shared/protocol/profile.ts';
import type {
  ListedSeason,
  MemberStanding,
  Night,
  Roster,
  Season,
} from '../../../shared/protocol/season.ts';
import {
  isDeletedMember,
  memberPlayedBy,
  type MemberRecord,
  type SeasonRecord,
} from '../../store/season-record.ts';
import type { ResultEntry, TournamentResult } from '../tournaments/index.ts';
import { membersById, membersByName, sortedMembers } from './members.ts';
import { scoreMembers, scoreTeams, type Score } from './table.ts';

const PODIUM_SIZE = 3;

type Guest = Omit<Roster['guests'][number], 'likelyMemberId'>;
type Members = Map<string | null, MemberRecord>;

/** Who a night placed, best first, by today's members. One person's second entry is left out. */
function placedEntries(
  { entries, hasChampion }: TournamentResult,
  members: Members,
): ResultEntry[] {
  if (!hasChampion) return [];
  const seen = new Set<MemberRecord>();
  return entries.flatMap((entry) => {
    const member = members.get(entry.memberId);
    if (entry.isRemoved || (member && seen.has(member))) return [];
    if (member) seen.add(member);
    return { ...entry, memberId: member?.id ?? null, name: member?.name ?? entry.name };
  });
}

const peopleAmong = (entries: ResultEntry[]): ResultEntry[] =>
  entries.filter(({ isBot }) => !isBot);

function presentNight(night: TournamentResult, placed: ResultEntry[]): Night {
  const { id, name, game, format, phase, startsAt } = night.listed;
  return {
    id,
    name,
    game,
    format,
    phase,
    startsAt,
    playedAt: night.playedAt,
    counts: night.hasChampion,
    people: peopleAmong(placed).length,
    podium: placed
      .slice(0, PODIUM_SIZE)
      .map((entry) => ({ name: entry.name, memberId: entry.memberId, bot: entry.isBot })),
  };
}

function presentMember(
  member: MemberRecord,
  latest: ResultEntry | undefined,
): Omit<MemberStanding, keyof Score> {
  const deleted = isDeletedMember(member);
  return {
    memberId: member.id,
    name: latest?.isBanned ? BANNED_NAME : member.name,
    team: member.team,
    deleted,
    playerId: latest && !latest.isDeleted && !deleted ? latest.playerId : null,
  };
}

function teamsOf({ members }: SeasonRecord): Map<string, string[]> {
  const teams = new Map<string, string[]>();
  for (const { id, team } of members) if (team) teams.set(team, [...(teams.get(team) ?? []), id]);
  return teams;
}

export function presentSeason(season: SeasonRecord, nights: TournamentResult[]): Season {
  const { id, name, counted, organiserIds, isClosed } = season;
  const members = membersById(season);
  const placings = nights.map((night) => ({ night, placed: placedEntries(night, members) }));
  const orders = placings
    .filter(({ night }) => night.hasChampion)
    .map(({ night, placed }) => ({ tournamentId: night.listed.id, people: peopleAmong(placed) }));
  const finished = nights.filter(({ listed }) => listed.phase === 'finished');
  const latestEntries = new Map(
    finished.flatMap(({ entries }) => entries.map((entry) => [members.get(entry.memberId), entry])),
  );
  const standings = scoreMembers(sortedMembers(season), orders, counted).map(
    ({ member, ...score }) => ({ ...presentMember(member, latestEntries.get(member)), ...score }),
  );
  const [leader] = standings;
  return {
    id,
    name,
    counted,
    organiserIds,
    enrolsGuests: season.enrolsGuests ?? true,
    closed: isClosed,
    championId: isClosed && leader && leader.points > 0 ? leader.memberId : null,
    tournaments: placings.map(({ night, placed }) => presentNight(night, placed)),
    standings,
    teams: scoreTeams(teamsOf(season), orders),
  };
}

/** What lists and seeding need of a season, which leaves out each member's history. */
export type SeasonSummary = Pick<
  Season,
  'id' | 'name' | 'closed' | 'championId' | 'tournaments'
> & {
  standings: Pick<MemberStanding, 'memberId' | 'name' | 'team' | 'points' | 'rank'>[];
};

export function summariseSeason(season: Season): SeasonSummary {
  const { id, name, closed, championId, tournaments } = season;
  const standings = season.standings.map(({ memberId, name, team, points, rank }) => ({
    memberId,
    name,
    team,
    points,
    rank,
  }));
  return { id, name, closed, championId, tournaments, standings };
}

export function listSeason(
  season: SeasonSummary,
  memberId?: string,
): Omit<ListedSeason, 'organiser'> {
  const { id, name, closed, championId, standings, tournaments } = season;
  const row = standings.find((each) => each.memberId === memberId);
  const member = row && {
    memberId: row.memberId,
    name: row.name,
    team: row.team,
    points: row.points,
    rank: row.rank,
    champion: row.memberId === championId,
  };
  const nights = tournaments.filter(({ counts }) => counts).length;
  return { id, name, closed, nights, member: member ?? null };
}

/** Latest night first, under the name that they had there. */
export function guestsOf(season: SeasonRecord, nights: TournamentResult[]): Guest[] {
  const members = membersById(season);
  const guests = new Map<string, Guest>();
  for (const { listed, entries } of nights.toReversed()) {
    for (const { playerId, name, memberId, ...entry } of peopleAmong(entries)) {
      if (members.has(memberId) || entry.isRemoved || entry.isDeleted) continue;
      const guest = guests.get(playerId) ?? { playerId, name, tournamentIds: [] };
      guest.tournamentIds.push(listed.id);
      guests.set(playerId, guest);
    }
  }
  return [...guests.values()];
}

export function presentRoster(season: SeasonRecord, nights: TournamentResult[]): Roster {
  const byName = membersByName(season);
  return {
    members: sortedMembers(season).map(({ id, name, team, card, playerIds }) => ({
      memberId: id,
      name,
      team,
      card,
      checkedIn: playerIds.length > 0,
    })),
    guests: guestsOf(season, nights).map((guest) => ({
      ...guest,
      likelyMemberId:
        (memberPlayedBy(season, guest.playerId) ?? byName.get(guest.name))?.id ?? null,
    })),
    requests: season.requests
      .filter(({ isDeclined }) => !isDeclined)
      .map(({ playerId, memberId, number }) => ({ playerId, memberId, number })),
  };
}
