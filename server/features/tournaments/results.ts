import { LRUCache } from 'lru-cache';
import type { ListedTournament } from '../../../shared/protocol/tournament.ts';
import type { Cursor } from '../../lib/cursor.ts';
import { unlessNotFound } from '../../lib/request-error.ts';
import { playedAtOf, type TournamentRecord } from '../../store/tournament-record.ts';
import type { TournamentStore } from '../../store/tournament-store.ts';
import { isDeleted } from './draw/names.ts';
import { isRemoved, publicName } from './draw/pairings.ts';
import { standingsOf } from './draw/standings.ts';
import { championOf, listTournament } from './present.ts';
import { passOver } from './slices.ts';
import type { TournamentRunner } from './tournament-runner.ts';

const MAX_CACHED_ENTRIES = 100_000;

export interface ResultEntry {
  playerId: string;
  name: string;
  memberId: string | null;
  isBot: boolean;
  /** By an organiser, or by a ban. */
  isRemoved: boolean;
  isBanned: boolean;
  isDeleted: boolean;
}

/** What seasons, profiles and lists need of a tournament. */
export interface TournamentResult {
  listed: ListedTournament;
  isPrivate: boolean;
  seasonId: string | null;
  playedAt: number;
  /** Without a champion, its order means nothing. */
  hasChampion: boolean;
  /** Best first, once it has finished. */
  entries: ResultEntry[];
}

function resultOf(tournament: TournamentRecord): TournamentResult {
  const { phase, terms, entrants } = tournament;
  const rows = phase === 'finished' ? standingsOf(tournament) : null;
  return {
    listed: listTournament(tournament),
    isPrivate: terms.private,
    seasonId: terms.seasonId,
    playedAt: playedAtOf(tournament),
    hasChampion: rows !== null && championOf(tournament, rows) !== null,
    entries: (rows?.map(({ entrant }) => entrant) ?? entrants).map((entrant) => ({
      playerId: entrant.playerId,
      name: publicName(entrant),
      memberId: entrant.memberId ?? null,
      isBot: entrant.botLevel !== null,
      isRemoved: isRemoved(entrant),
      isBanned: entrant.isBanned ?? false,
      isDeleted: isDeleted(entrant),
    })),
  };
}

/** Reads the results of many tournaments at once. Each is cached until its tournament changes. */
export class TournamentResults {
  private readonly cache = new LRUCache<string, TournamentResult>({
    maxSize: MAX_CACHED_ENTRIES,
    sizeCalculation: ({ entries }) => entries.length + 1,
    // Whoever waits for a result that is then dropped still gets it.
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const tournament = await this.runner.find(id);
      return passOver(tournament, () => resultOf(tournament));
    },
  });

  constructor(
    private readonly runner: TournamentRunner,
    private readonly store: TournamentStore,
  ) {
    runner.on('stored', ({ id }) => this.cache.delete(id));
  }

  /** Its nights in every phase, oldest first. */
  async ofSeason(seasonId: string): Promise<TournamentResult[]> {
    return this.read(await this.store.idsOfSeason(seasonId));
  }

  /** The finished tournaments that a player organised or entered, newest first. */
  async ofPlayer(playerId: string, limit: number): Promise<TournamentResult[]> {
    return this.read(await this.store.finishedIdsOf(playerId, limit));
  }

  /** Finished public tournaments, newest first. */
  async publicPage(limit: number, before?: Cursor): Promise<TournamentResult[]> {
    return this.read(await this.store.listedIds(limit, before));
  }

  /** One at a time, since a record can be large. */
  private async read(ids: string[]): Promise<TournamentResult[]> {
    const results: TournamentResult[] = [];
    for (const id of ids) {
      const result = await this.cache.fetch(id).catch(unlessNotFound);
      if (result) results.push(result);
    }
    return results;
  }
}
