import { MAX_PLACINGS } from '../../../shared/protocol/schemas/placings.ts';
import type { PastTournaments, Placings as Reply } from '../../../shared/protocol/season.ts';
import { readCursor, writeCursor } from '../../lib/cursor.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import type { Players } from '../players/index.ts';
import type { MemberResult, Seasons } from '../seasons/index.ts';
import type { TournamentResults } from '../tournaments/index.ts';
import { countTrophies, pastTournament, placingIn } from './present.ts';

const PAGE_LENGTH = 20;

interface Dependencies {
  players: Players;
  seasons: Seasons;
  tournamentResults: TournamentResults;
  history: HistoryStore;
}

const playersByNight = (results: MemberResult[]): Map<string, string> =>
  new Map(results.map(({ night, entry }) => [night.listed.id, entry.playerId]));

/** Finished tournaments, and how each player did in them. Only they see their private ones. */
export class Placings {
  constructor(private readonly deps: Dependencies) {}

  async pastTournaments(cursor?: string): Promise<PastTournaments> {
    const before = readCursor(cursor);
    const found = await this.deps.tournamentResults.publicPage(PAGE_LENGTH + 1, before);
    const tournaments = found.slice(0, PAGE_LENGTH).map(pastTournament);
    const last = found.length > PAGE_LENGTH && tournaments.at(-1);
    return { tournaments, next: last ? writeCursor({ time: last.playedAt, id: last.id }) : null };
  }

  async of(playerId: string, viewerId?: string): Promise<Reply> {
    await this.deps.players.find(playerId);
    const isSelf = viewerId === playerId;
    const nights = await this.deps.seasons.resultsOf(playerId);
    const placings = await this.placingsOf(playerId, nights, isSelf);
    return {
      placings: placings.slice(0, MAX_PLACINGS),
      trophies: countTrophies(placings),
      versusCaller:
        viewerId && !isSelf ? await this.recordAgainst(playerId, nights, viewerId) : null,
    };
  }

  /** With the nights in which their members met on other devices. */
  private async recordAgainst(
    playerId: string,
    nights: MemberResult[],
    viewerId: string,
  ): Promise<Reply['versusCaller']> {
    const { history, seasons } = this.deps;
    const total = await history.recordBetween([playerId, viewerId]);
    const viewers = playersByNight(await seasons.resultsOf(viewerId));
    for (const [nightId, playerThen] of [...playersByNight(nights)].slice(0, MAX_PLACINGS)) {
      const viewerThen = viewers.get(nightId);
      const isCounted = playerThen === playerId && viewerThen === viewerId;
      if (!viewerThen || viewerThen === playerThen || isCounted) continue;
      const record = await history.recordBetween([playerThen, viewerThen], nightId);
      for (const result of ['wins', 'draws', 'losses'] as const) total[result] += record[result];
    }
    return total;
  }

  /** With the nights that the player's members played from other devices. Newest first. */
  private async placingsOf(
    playerId: string,
    nights: MemberResult[],
    withPrivate: boolean,
  ): Promise<Reply['placings']> {
    const own = await this.deps.tournamentResults.ofPlayer(playerId, MAX_PLACINGS);
    const asMember = playersByNight(nights);
    return [
      ...own.filter(({ listed }) => !asMember.has(listed.id)),
      ...nights.map(({ night }) => night),
    ]
      .filter(({ isPrivate }) => withPrivate || !isPrivate)
      .flatMap((result) => {
        const playerIds = [playerId, asMember.get(result.listed.id)];
        return placingIn(result, (entry) => playerIds.includes(entry.playerId)) ?? [];
      })
      .sort((a, b) => b.playedAt - a.playedAt);
  }
}
