import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import type { Simulation } from '../../../shared/engine/simulation.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { quote } from '../../../shared/text/quote.ts';
import { PlainError } from '../../lib/plain-error.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { shardOf } from '../../lib/shards.ts';
import type { Checkpoint } from '../../store/checkpoint-store.ts';
import type { InputStore, TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { hasBattle, hasInputs, nextState, restoreBattle, type MatchState } from './match-state.ts';

const BATTLES_KEPT = 50;

/** Reads matches back from the database, with the games that they need. */
export class MatchLoader {
  /** Many people open the same ended match, such as a final, so its simulation is cached. */
  private readonly endedBattles = new LRUCache<string, Simulation, MatchRecord>({
    max: BATTLES_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (_id, _stale, { context: record }) =>
      restoreBattle(record, this.gameOf(record), await this.inputsOf(record)) ?? undefined,
  });

  constructor(
    readonly matches: MatchStore,
    readonly inputs: InputStore,
    private readonly games: Catalogue,
  ) {}

  gameOf(record: MatchRecord): Game {
    return valueOrThrow(this.games.findFor(record));
  }

  find(id: string): Promise<MatchRecord | undefined> {
    return this.matches.find(id);
  }

  /** Like `find`, but throws `ERR_NOT_FOUND`. */
  async require(id: string): Promise<MatchRecord> {
    const record = await this.find(id);
    if (!record) throw requestError('ERR_NOT_FOUND', `there is no match ${quote(id)}`);
    return record;
  }

  /** The unfinished matches of some shards, each simulated as far as it had come. */
  async unfinished(
    shards: readonly number[],
    checkpointOf: (shard: number) => Checkpoint,
  ): Promise<MatchState[]> {
    const records = await this.matches.unfinished((id) => shards.includes(shardOf(id)));
    const unsupported = records.find((record) => !this.games.findFor(record).ok);
    if (unsupported) {
      const game = `${unsupported.game} version ${unsupported.gameVersion}`;
      throw new PlainError(`The data folder holds a match of ${game}, which needs a newer Muster.`);
    }
    const played = await Promise.all(records.map((record) => this.inputsOf(record)));
    const states: MatchState[] = [];
    for (const [index, record] of records.entries()) {
      const tick = Math.max(
        record.tick,
        checkpointOf(shardOf(record.id)).battles.get(record.id)?.tick ?? 0,
      );
      states.push(nextState({ ...record, tick }, this.gameOf(record), null, played[index]));
      // Simulating many battles takes a while, and the running ones must tick meanwhile.
      await yieldToEventLoop();
    }
    return states;
  }

  /** A match may have ended while one more tick's inputs were being stored. Those never counted. */
  async inputsOf(record: MatchRecord): Promise<TickRecord[]> {
    if (!hasBattle(record) || !hasInputs(this.gameOf(record))) return [];
    const stored = await this.inputs.of(record.id);
    return hasEnded(record.phase) ? stored.filter(({ tick }) => tick <= record.tick) : stored;
  }

  /** A match that is not in memory: one that has ended, or one that the leader has just stored. */
  async restore(record: MatchRecord): Promise<MatchState> {
    const game = this.gameOf(record);
    if (!hasEnded(record.phase)) return nextState(record, game, null);
    const simulation = await this.endedBattles.fetch(record.id, { context: record });
    return { record, game, simulation: simulation ?? null, inputBuffer: null };
  }
}
