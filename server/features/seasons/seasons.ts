import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Player } from '../../../shared/protocol/http.ts';
import type { ListedSeason } from '../../../shared/protocol/season.ts';
import { mapInSlices } from '../../lib/time-slices.ts';
import type { Priority } from '../../lib/worker-pool.ts';
import { memberPlayedBy, type SeasonRecord } from '../../store/season-record.ts';
import type {
  ResultEntry,
  SeasonNights,
  TournamentResult,
  TournamentResults,
} from '../tournaments/index.ts';
import { allIdsOf } from './members.ts';
import { listSeason, type SeasonSummary } from './present.ts';
import type { SeasonEvents, SeasonRecords } from './season-records.ts';
import { tableWorker, type SeasonTable } from './table-worker.ts';

const TABLES_KEPT = 100;
const MAX_LISTED = 50;
/** Members times nights. A table of this size takes a few milliseconds. */
const FEW_CELLS = 500;

const isSmall = (members: unknown[], nights: unknown[]): boolean =>
  members.length * nights.length <= FEW_CELLS;

export interface SeasonsDependencies {
  seasonNights: SeasonNights;
  tournamentResults: TournamentResults;
}

/** A night, and one member's best entry in it. */
export interface MemberResult {
  night: TournamentResult;
  entry: ResultEntry;
}

/** Seasons as members, visitors and the rest of the server read them. */
export class Seasons extends EventEmitter<SeasonEvents> {
  /** A whole room asks for the table as a night ends, so it is worked out once. */
  private readonly tables = new LRUCache<string, SeasonTable, Priority>({
    max: TABLES_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (id, _stale, { context: priority }) => {
      const season = await this.records.find(id);
      const nights = await this.deps.tournamentResults.ofSeason(id);
      const isLight = isSmall(season.members, nights);
      const nightsJson = await mapInSlices(nights, (night) => JSON.stringify(night));
      return tableWorker.run('tableOf', [season, nightsJson], { priority, isLight });
    },
  });

  constructor(
    private readonly records: SeasonRecords,
    private readonly deps: SeasonsDependencies,
  ) {
    super();
    const announce = (id: string, playerIds?: string[]): void => {
      if (!playerIds) this.tables.delete(id);
      this.emit('change', id, playerIds);
    };
    records.on('change', announce);
    deps.seasonNights.on('change', announce);
  }

  /** The JSON of a `Season`. */
  async viewJson(id: string): Promise<string> {
    return (await this.tables.forceFetch(id, { context: 'background' })).json;
  }

  /** `urgent` is for a night that waits for its seeds. */
  async summary(id: string, priority: Priority = 'background'): Promise<SeasonSummary> {
    return (await this.tables.forceFetch(id, { context: priority })).summary;
  }

  async standingsCsv(id: string): Promise<string> {
    const { json, summary } = await this.tables.forceFetch(id, { context: 'background' });
    const isLight = isSmall(summary.standings, summary.tournaments);
    return tableWorker.run('csvOf', [json], { priority: 'background', owner: id, isLight });
  }

  async requireOrganiser(player: Player, id: string): Promise<void> {
    await this.records.findAsOrganiser(player, id);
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
        listed.push({ ...listSeason(await this.summary(season.id), memberId), organiser });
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
