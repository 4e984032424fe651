import type { Player } from '../../../shared/protocol/http.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { RouteQuery } from '../../../shared/protocol/routes.ts';
import type { Roster, RosterImport } from '../../../shared/protocol/season.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { requestError } from '../../lib/request-error.ts';
import { memberPlayedBy, type MemberRecord, type SeasonRecord } from '../../store/season-record.ts';
import type { SeasonNights, TournamentResults } from '../tournaments/index.ts';
import {
  addMember,
  allIdsOf,
  linkPlayer,
  membersByName,
  mergeMembers,
  removeMember,
  renameMember,
  replaceCard,
  requireFreeName,
  requireMember,
  setTeam,
} from './members.ts';
import { guestsOf, presentRoster } from './present.ts';
import { planImport, type Plan } from './roster/plan-import.ts';
import { readRoster } from './roster/read-roster.ts';
import { requireUnclosed, type SeasonRecords } from './season-records.ts';

export interface RostersDependencies {
  seasonNights: SeasonNights;
  tournamentResults: TournamentResults;
}

function applyImport(season: SeasonRecord, plan: Plan): Plan {
  for (const { memberId, name, team } of plan.updated) {
    const member = requireMember(season, memberId);
    if (name !== member.name) renameMember(member, name);
    member.team = team;
  }
  const added = plan.added.map((row) => ({
    ...row,
    memberId: addMember(season, row.name, row.team).id,
  }));
  if (added.length > 0) season.enrolsGuests ??= false;
  return { ...plan, added };
}

/** Finds or adds the member whom a guest becomes. On a repeat, they are no guest any more. */
function memberForGuest(
  season: SeasonRecord,
  guestName: string | undefined,
  { playerId, memberId, name }: RequestBody<'season:enrol'>,
): MemberRecord {
  const known = memberPlayedBy(season, playerId);
  const wanted = name ?? known?.name ?? guestName;
  if (!wanted || !(known ?? guestName))
    throw requestError(
      'ERR_NOT_FOUND',
      message('season.noSuchGuest', 'there is no guest {id}', { id: quote(playerId) }),
    );
  if (memberId) return requireMember(season, memberId);
  const named = membersByName(season).get(wanted);
  if (named && (named === known || !guestName)) return named;
  requireFreeName(season, wanted);
  return addMember(season, wanted, null);
}

/** What an organiser does with a season's members and guests. */
export class Rosters {
  constructor(
    private readonly records: SeasonRecords,
    private readonly deps: RostersDependencies,
  ) {}

  async view(player: Player, seasonId: string): Promise<Roster> {
    const season = await this.records.findAsOrganiser(player, seasonId);
    return presentRoster(season, await this.deps.tournamentResults.ofSeason(seasonId));
  }

  async import(
    player: Player,
    seasonId: string,
    file: Uint8Array,
    query: RouteQuery<'POST /api/seasons/:id/roster'>,
  ): Promise<RosterImport> {
    const { rows, encoding } = await readRoster(file, query.encoding);
    return this.records.changeAsOrganiser(player, seasonId, (season) => {
      requireUnclosed(season);
      const plan = planImport(season.members, rows);
      return { ...(query.preview === 'true' ? plan : applyImport(season, plan)), encoding };
    });
  }

  /** The member is stored first. If the nights are then not reached, a repeat finds that member. */
  async enrol(player: Player, request: RequestBody<'season:enrol'>): Promise<{ memberId: string }> {
    const { seasonId, playerId } = request;
    await this.records.findAsOrganiser(player, seasonId);
    const nights = await this.deps.tournamentResults.ofSeason(seasonId);
    const { memberId, memberIds } = await this.records.changeAsOrganiser(
      player,
      seasonId,
      (season) => {
        requireUnclosed(season);
        const guest = guestsOf(season, nights).find((each) => each.playerId === playerId);
        const member = memberForGuest(season, guest?.name, request);
        // Someone else may have borrowed the device of a member, who keeps it.
        if (!memberPlayedBy(season, playerId)) linkPlayer(season, member, playerId);
        return { memberId: member.id, memberIds: season.members.flatMap(allIdsOf) };
      },
    );
    await this.deps.seasonNights.creditGuest(seasonId, { playerId, memberId }, memberIds);
    return { memberId };
  }

  editMember(player: Player, request: RequestBody<'season:editMember'>): Promise<void> {
    const { seasonId, memberId, name, team } = request;
    return this.records.changeAsOrganiser(player, seasonId, (season) => {
      const member = requireMember(season, memberId);
      if (team !== undefined) setTeam(season, member, team);
      if (name === undefined) return;
      requireFreeName(season, name, member);
      renameMember(member, name);
    });
  }

  merge(player: Player, request: RequestBody<'season:merge'>): Promise<void> {
    const { seasonId, memberId, intoId } = request;
    return this.records.changeAsOrganiser(player, seasonId, (season) => {
      if (memberId === intoId)
        throw requestError(
          'ERR_BAD_REQUEST',
          message('season.mergeIntoSelf', 'intoId: choose two different members'),
        );
      const [from, into] = [requireMember(season, memberId), requireMember(season, intoId)];
      if (from !== into) mergeMembers(season, from, into);
    });
  }

  remove(player: Player, request: RequestBody<'season:removeMember'>): Promise<void> {
    return this.records.changeAsOrganiser(player, request.seasonId, (season) =>
      removeMember(season, requireMember(season, request.memberId)),
    );
  }

  replaceCards(player: Player, request: RequestBody<'season:replaceCards'>): Promise<void> {
    return this.records.changeAsOrganiser(player, request.seasonId, (season) => {
      for (const id of request.memberIds) replaceCard(requireMember(season, id));
    });
  }
}
