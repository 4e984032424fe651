import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Player } from '../../../shared/protocol/http.ts';
import type { RouteReply } from '../../../shared/protocol/routes.ts';
import type { ListedSeason, Season } from '../../../shared/protocol/season.ts';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { memberPlayedBy, type SeasonRecord } from '../../store/season-record.ts';
import type {
  ResultEntry,
  SeasonNights,
  TournamentResult,
  TournamentResults,
  Tournaments,
} from '../tournaments/index.ts';
import { allIdsOf } from './members.ts';
import { listSeason, presentSeason } from './present.ts';
import type { SeasonEvents, SeasonRecords } from './season-records.ts';

const VIEWS_KEPT = 100;
const MAX_LISTED = 50;

export interface SeasonsDependencies {
  seasonNights: SeasonNights;
  tournamentResults: TournamentResults;
  tournaments: Tournaments;
}

/** A night, and one member's best entry in it. */
export interface MemberResult {
  night: TournamentResult;
  entry: ResultEntry;
}

/** Seasons as members, visitors and the rest of the server read them. */
export class Seasons extends EventEmitter<SeasonEvents> {
  /** A whole room asks for the table as a night ends, so it is worked out once. */
  private readonly views = new LRUCache<string, Season>({
    max: VIEWS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (id) =>
      presentSeason(await this.records.find(id), await this.deps.tournamentResults.ofSeason(id)),
  });

  constructor(
    private readonly records: SeasonRecords,
    private readonly deps: SeasonsDependencies,
  ) {
    super();
    const announce = (id: string, playerIds?: string[]): void => {
      if (!playerIds) this.views.delete(id);
      this.emit('change', id, playerIds);
    };
    records.on('change', announce);
    deps.seasonNights.on('change', announce);
  }

  view(id: string): Promise<Season> {
    return this.views.forceFetch(id);
  }

  async requireOrganiser(player: Player, id: string): Promise<void> {
    await this.records.findAsOrganiser(player, id);
  }

  async export(id: string): Promise<RouteReply<'GET /api/seasons/:id/export'>> {
    const season = await this.view(id);
    const tournaments: Tournament[] = [];
    for (const night of season.tournaments)
      tournaments.push(await this.deps.tournaments.view(night.id));
    return { format: 'muster-season', version: 1, season, tournaments };
  }

  /** A season's link shows all its nights, so others get it only where a public night gives it away. */
  async listOf(playerId: string, viewerId?: string): Promise<ListedSeason[]> {
    const isSelf = viewerId === playerId;
    const listed: ListedSeason[] = [];
    for (const season of await this.records.of(playerId, MAX_LISTED)) {
      const organiser = isSelf && season.organiserIds.includes(playerId);
      const memberId = memberPlayedBy(season, playerId)?.id;
      const isPublic = async (): Promise<boolean> =>
        (await this.resultsIn(season, playerId)).some(
          ({ night, entry }) => !night.isPrivate && entry.playerId === playerId,
        );
      if (organiser || (memberId && (isSelf || (await isPublic()))))
        listed.push({ ...listSeason(await this.view(season.id), memberId), organiser });
    }
    return listed;
  }

  /** The finished nights of the members whom a player plays as, on whichever device they were played. */
  async resultsOf(playerId: string): Promise<MemberResult[]> {
    const results: MemberResult[] = [];
    for (const season of await this.records.of(playerId, MAX_LISTED))
      results.push(...(await this.resultsIn(season, playerId)));
    return results;
  }

  private async resultsIn(season: SeasonRecord, playerId: string): Promise<MemberResult[]> {
    const member = memberPlayedBy(season, playerId);
    if (!member) return [];
    const ids = allIdsOf(member);
    return (await this.deps.tournamentResults.ofSeason(season.id)).flatMap((night) => {
      const entry = night.entries.find(({ memberId }) => ids.includes(memberId ?? ''));
      return entry && night.listed.phase === 'finished' ? { night, entry } : [];
    });
  }
}
