// How seasons follow what happens in tournaments and to players.
import type { Player } from '../../../shared/protocol/http.ts';
import { MAX_MEMBERS, MAX_NIGHTS } from '../../../shared/protocol/limits.ts';
import { message } from '../../../shared/text/message.ts';
import { requestError, unlessNotFound } from '../../lib/request-error.ts';
import { memberPlayedBy, type MemberRecord, type SeasonRecord } from '../../store/season-record.ts';
import type { PlayerHooks } from '../players/index.ts';
import type { SeasonHooks, SeasonMember } from '../tournaments/index.ts';
import { addMember, allIdsOf, anonymiseMember, linkPlayer, membersByName } from './members.ts';
import { requireUnclosed, type SeasonRecords } from './season-records.ts';
import type { Seasons, SeasonsDependencies } from './seasons.ts';

/**
 * The members whose name goes with this player's data. Once a new card is in use, a player of the
 * old one may be whoever found it.
 */
const membersToForget = ({ members }: SeasonRecord, playerId: string): MemberRecord[] =>
  members.filter(({ playerIds, formerPlayerIds }) =>
    (playerIds.length > 0 ? playerIds : formerPlayerIds).includes(playerId),
  );

export class NightAndPlayerHooks implements SeasonHooks, PlayerHooks {
  constructor(
    private readonly records: SeasonRecords,
    private readonly seasons: Seasons,
    private readonly deps: SeasonsDependencies,
  ) {}

  async admitNight(seasonId: string, player: Player): Promise<void> {
    requireUnclosed(await this.records.findAsOrganiser(player, seasonId));
    if ((await this.deps.tournamentResults.ofSeason(seasonId)).length >= MAX_NIGHTS)
      throw requestError(
        'ERR_TOO_LARGE',
        message('season.tooManyNights', 'a season has at most {max} nights', { max: MAX_NIGHTS }),
      );
  }

  async organiserIds(seasonId: string): Promise<string[]> {
    return (await this.records.find(seasonId).catch(unlessNotFound))?.organiserIds ?? [];
  }

  async members(seasonId: string): Promise<SeasonMember[]> {
    const season = await this.records.find(seasonId).catch(unlessNotFound);
    return (season?.members ?? []).map((member) => {
      const { id, name, team, playerIds } = member;
      return { id, name, team, playerIds, allIds: allIdsOf(member) };
    });
  }

  async ranks(seasonId: string): Promise<Map<string, number>> {
    const { standings = [] } =
      (await this.seasons.summary(seasonId, 'urgent').catch(unlessNotFound)) ?? {};
    const ranked = standings.filter(({ points }) => points > 0);
    return new Map(ranked.map(({ memberId, rank }) => [memberId, rank]));
  }

  /** A guest with a member's name is left for the organiser, who knows whether it is that member. */
  async enrolGuests(seasonId: string, guests: Player[]): Promise<void> {
    const enrol = (season: SeasonRecord): void => {
      if (season.enrolsGuests === false || season.isClosed) return;
      const byName = membersByName(season);
      const isAsking = (id: string): boolean =>
        season.requests.some(({ playerId, isDeclined }) => playerId === id && !isDeclined);
      const newcomers = guests
        .filter(({ id, name }) => !memberPlayedBy(season, id) && !byName.get(name) && !isAsking(id))
        .slice(0, MAX_MEMBERS - season.members.length);
      for (const { id, name } of newcomers) linkPlayer(season, addMember(season, name, null), id);
    };
    await this.records.change(seasonId, enrol).catch(unlessNotFound);
  }

  /** Drops their requests to be confirmed. */
  release(playerId: string): Promise<void> {
    return this.inEachOf(playerId, ({ id }) =>
      this.records.change(id, (season) => {
        season.requests = season.requests.filter((each) => each.playerId !== playerId);
      }),
    );
  }

  /** The nights go first, so that an interrupted erasure still finds the member. */
  forget(playerId: string): Promise<void> {
    return this.inEachOf(playerId, async (found) => {
      for (const member of membersToForget(found, playerId))
        await this.deps.seasonNights.forgetMember(found.id, allIdsOf(member));
      const { organiserIds } = await this.records.change(found.id, (season) => {
        for (const member of membersToForget(season, playerId)) anonymiseMember(season, member);
        for (const member of season.members)
          member.formerPlayerIds = member.formerPlayerIds.filter((each) => each !== playerId);
        season.organiserIds = season.organiserIds.filter((each) => each !== playerId);
        return season;
      });
      // One with nights stays for its members, and its key still gives control.
      const nights = await this.deps.tournamentResults.ofSeason(found.id);
      if (organiserIds.length === 0 && nights.length === 0) await this.records.remove(found.id);
    });
  }

  /** Skips one that has been deleted meanwhile. */
  private async inEachOf(
    playerId: string,
    task: (season: SeasonRecord) => Promise<unknown>,
  ): Promise<void> {
    for (const season of await this.records.of(playerId)) await task(season).catch(unlessNotFound);
  }
}
