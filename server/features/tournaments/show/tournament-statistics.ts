import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../../../shared/engine/catalogue.ts';
import { bySeat } from '../../../../shared/engine/seat.ts';
import type { HeadToHead, Highlight } from '../../../../shared/protocol/tournament.ts';
import { valueOrThrow } from '../../../lib/request-error.ts';
import type { HistoryStore } from '../../../store/history-store.ts';
import type { Matches } from '../../matches/index.ts';
import { requirePairing } from '../draw/pairings.ts';
import type { TournamentRunner } from '../tournament-runner.ts';
import { gameFigures, type GameFigures } from './game-figures.ts';
import { findHighlights } from './highlights.ts';
import { requireOpponents } from './opponents.ts';

const TOURNAMENTS_KEPT = 50;
const GAMES_KEPT = 10_000;

export interface StatisticsDependencies {
  history: HistoryStore;
  matches: Matches;
  games: Catalogue;
}

/** What the show says of a pairing before it is played, and of the night after its end. */
export class TournamentStatistics {
  /** Every phone asks at the same moment, and finding them reads every game. */
  private readonly cachedHighlights = new LRUCache<string, Highlight[]>({
    max: TOURNAMENTS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const tournament = await this.runner.find(id);
      return tournament.phase === 'finished'
        ? findHighlights(tournament, (matchId) => this.cachedFigures.fetch(matchId))
        : [];
    },
  });

  /** So that a correction does not simulate every game again. */
  private readonly cachedFigures = new LRUCache<string, GameFigures>({
    max: GAMES_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: (matchId) => this.figuresOf(matchId),
  });

  constructor(
    private readonly runner: TournamentRunner,
    private readonly deps: StatisticsDependencies,
  ) {
    runner.on('change', ({ id }) => this.cachedHighlights.delete(id));
    runner.on('deleted', ({ id }) => this.cachedHighlights.delete(id));
  }

  highlights(tournamentId: string): Promise<Highlight[]> {
    return this.cachedHighlights.forceFetch(tournamentId);
  }

  /** The pairing's own games are left out, so the record is the same before and after it. */
  async headToHead(tournamentId: string, pairingId: string): Promise<HeadToHead> {
    const tournament = await this.runner.find(tournamentId);
    const pairing = requirePairing(tournament, pairingId);
    const sides = requireOpponents(tournament, pairing);
    const playerIds = bySeat((seat) => sides[seat].playerId);
    const games = await this.deps.history.winnersBetween(playerIds, {
      game: tournament.terms.game,
      tournamentId,
    });
    const earlier = games.filter(({ matchId }) =>
      pairing.games.every((own) => own.matchId !== matchId),
    );
    const wonBy = (id: string | null): number =>
      earlier.filter(({ winnerId }) => winnerId === id).length;
    return { wins: bySeat((seat) => wonBy(playerIds[seat])), draws: wonBy(null) };
  }

  private async figuresOf(matchId: string): Promise<GameFigures | undefined> {
    const { matches, games } = this.deps;
    const match = await matches.lookUp(matchId);
    if (!match?.outcome || match.concession) return undefined;
    return gameFigures(valueOrThrow(games.findFor(match)), match, () => matches.replayJson(match));
  }
}
