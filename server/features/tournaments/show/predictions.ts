import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { otherSeat, SEATS } from '../../../../shared/engine/seat.ts';
import type { Player } from '../../../../shared/protocol/http.ts';
import type { RequestBody } from '../../../../shared/protocol/requests.ts';
import type { OwnPicks } from '../../../../shared/protocol/tournament.ts';
import { message } from '../../../../shared/text/message.ts';
import { KeyedMutex } from '../../../lib/keyed-mutex.ts';
import type { Limits } from '../../../lib/limits.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { PredictionRecord, PredictionStore } from '../../../store/prediction-store.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import type { Matches } from '../../matches/index.ts';
import type { Players } from '../../players/index.ts';
import { requireUnfinished } from '../draw/entrants.ts';
import { entrantsById, requirePairing } from '../draw/pairings.ts';
import { currentMatchIdOf } from '../pairing-matches.ts';
import type { TournamentRunner } from '../tournament-runner.ts';
import { requireOpponents } from './opponents.ts';
import { validPicks } from './prediction-scores.ts';

const TOURNAMENTS_KEPT = 100;

export interface PredictionsDependencies {
  predictionStore: PredictionStore;
  matches: Matches;
  players: Players;
  limits: Limits;
}

const keyOf = ({ pairingId, playerId }: Pick<PredictionRecord, 'pairingId' | 'playerId'>): string =>
  `${pairingId} ${playerId}`;

/** Who predicted which winner. A prediction has a row of its own, so it does not rewrite its tournament. */
export class Predictions extends EventEmitter<{ change: [tournamentId: string] }> {
  /** By tournament and player, so that of two quick taps the second counts. */
  private readonly locks = new KeyedMutex();
  private readonly cache = new LRUCache<string, Map<string, PredictionRecord>>({
    max: TOURNAMENTS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (id) =>
      new Map((await this.deps.predictionStore.of(id)).map((each) => [keyOf(each), each])),
  });

  constructor(
    private readonly runner: TournamentRunner,
    private readonly deps: PredictionsDependencies,
  ) {
    super();
    deps.players.on('changed', ({ id, change }) => {
      for (const [tournamentId, predictions] of [...this.cache.entries()]) {
        // A banned player's predictions are not loaded, so any tournament may have some.
        const isAffected =
          change === 'unbanned' ||
          [...predictions.values()].some(({ playerId }) => playerId === id);
        if (!isAffected) continue;
        this.cache.delete(tournamentId);
        this.emit('change', tournamentId);
      }
    });
  }

  async all(tournamentId: string): Promise<PredictionRecord[]> {
    return [...(await this.cache.forceFetch(tournamentId)).values()];
  }

  async picksOf(player: Player, tournamentId: string): Promise<OwnPicks> {
    const tournament = await this.runner.find(tournamentId);
    const own = (await this.all(tournamentId)).filter(({ playerId }) => playerId === player.id);
    const entrants = entrantsById(tournament);
    return Object.fromEntries(
      validPicks(tournament, own).map(({ prediction: { pairingId, winner } }) => [
        pairingId,
        entrants.get(winner)?.playerId ?? '',
      ]),
    );
  }

  predict(
    player: Player,
    { tournamentId, pairingId, winnerId }: RequestBody<'tournament:predict'>,
  ): Promise<void> {
    return this.locks.run(`${tournamentId} ${player.id}`, async () => {
      const tournament = await this.runner.find(tournamentId);
      const pairing = requirePairing(tournament, pairingId);
      const sides = requireOpponents(tournament, pairing);
      if (
        sides.some(({ playerId, formerPlayerIds = [] }) =>
          [playerId, ...formerPlayerIds].includes(player.id),
        )
      )
        throw requestError(
          'ERR_FORBIDDEN',
          message('tournament.predictOwnMatch', 'you cannot predict your own match'),
        );
      const seat = SEATS.find((each) => sides[each].playerId === winnerId);
      if (seat === undefined)
        throw requestError(
          'ERR_BAD_REQUEST',
          message('tournament.winnerNotInPairing', 'winnerId: not one of this pairing'),
        );

      const prediction = {
        pairingId,
        playerId: player.id,
        name: player.name,
        winner: sides[seat].id,
        loser: sides[otherSeat(seat)].id,
        madeAt: Date.now(),
      };
      const known = await this.cache.forceFetch(tournamentId);
      const stored = known.get(keyOf(prediction));
      // A repeat is `ok` even after the start, since the first reply may have been lost.
      if (stored?.winner === prediction.winner && stored.loser === prediction.loser) return;
      await this.requireBeforeBattle(tournament, pairing);
      if (!stored && known.size >= this.deps.limits.predictionsPerTournament)
        throw requestError(
          'ERR_RATE_LIMIT',
          message(
            'limits.predictions',
            'this tournament has {count} predictions, and takes no more',
            { count: known.size },
          ),
        );
      await this.deps.predictionStore.put(tournamentId, prediction);
      (await this.cache.forceFetch(tournamentId)).set(keyOf(prediction), prediction);
      this.emit('change', tournamentId);
    });
  }

  private async requireBeforeBattle(
    tournament: TournamentRecord,
    pairing: PairingRecord,
  ): Promise<void> {
    requireUnfinished(tournament);
    const matchId = currentMatchIdOf(pairing);
    const match = matchId === undefined ? undefined : await this.deps.matches.lookUp(matchId);
    const hasBegun =
      pairing.games.some(({ state }) => state !== 'open') || (match && match.phase !== 'preparing');
    if (pairing.result || hasBegun)
      throw requestError(
        'ERR_WRONG_PHASE',
        message(
          'tournament.predictTooLate',
          'it is too late to predict: this match has begun or been decided',
        ),
      );
  }
}
