import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import type { Simulation } from '../../../shared/engine/simulation.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { isId } from '../../lib/ids.ts';
import { PlainError } from '../../lib/plain-error.ts';
import { valueOrThrow } from '../../lib/request-error.ts';
import type { InputStore, TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { hasBattle, hasInputs, restoreBattle, type MatchState } from './match-state.ts';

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

  async find(id: string): Promise<MatchRecord | undefined> {
    return isId(id) ? this.matches.find(id) : undefined;
  }

  /** The unfinished matches with their inputs, for recovery. */
  async unfinished(): Promise<{ record: MatchRecord; played: TickRecord[] }[]> {
    const records = await this.matches.unfinished();
    const unsupported = records.find((record) => !this.games.findFor(record).ok);
    if (unsupported) {
      const game = `${unsupported.game} version ${unsupported.gameVersion}`;
      throw new PlainError(`The data folder holds a match of ${game}, which needs a newer Muster.`);
    }
    return Promise.all(
      records.map(async (record) => ({ record, played: await this.inputsOf(record) })),
    );
  }

  /** A match may have ended while one more tick's inputs were being stored. Those never counted. */
  async inputsOf(record: MatchRecord): Promise<TickRecord[]> {
    if (!hasBattle(record) || !hasInputs(this.gameOf(record))) return [];
    const stored = await this.inputs.of(record.id);
    return hasEnded(record.phase) ? stored.filter(({ tick }) => tick <= record.tick) : stored;
  }

  /** An ended match, with its battle simulated again. */
  async restore(record: MatchRecord): Promise<MatchState> {
    const game = this.gameOf(record);
    const simulation = await this.endedBattles.fetch(record.id, { context: record });
    return { record, game, simulation: simulation ?? null, inputBuffer: null };
  }
}
