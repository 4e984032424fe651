import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import type { Log } from '../../lib/log.ts';
import { PlainError } from '../../lib/plain-error.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { shardOf } from '../../lib/shards.ts';
import type { ArchiveStore, FinalView } from '../../store/archive-store.ts';
import type { Checkpoint } from '../../store/checkpoint-store.ts';
import type { InputStore, TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { finishedBattle, playedIn } from './finished-battle.ts';
import { hasBattle, hasInputs, recoveredState, type MatchState } from './match-state.ts';

/** Reads matches back from the database, with the games that they need. */
export class MatchLoader {
  constructor(
    readonly matches: MatchStore,
    readonly inputs: InputStore,
    private readonly archive: ArchiveStore,
    private readonly games: Catalogue,
    private readonly log: Log,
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
    if (!record)
      throw requestError(
        'ERR_NOT_FOUND',
        message('match.notFound', 'there is no match {id}', { id: quote(id) }),
      );
    return record;
  }

  /** The unfinished matches of some shards. */
  async unfinished(shards: readonly number[]): Promise<MatchRecord[]> {
    const records = await this.matches.unfinished((id) => shards.includes(shardOf(id)));
    const unsupported = records.find((record) => !this.games.findFor(record).ok);
    if (unsupported) {
      const game = `${unsupported.game} version ${unsupported.gameVersion}`;
      throw new PlainError(`The database holds a match of ${game}, which needs a newer Muster.`);
    }
    return records;
  }

  /** An unfinished match, simulated as far as it had come. */
  async recover(record: MatchRecord, { battles }: Checkpoint): Promise<MatchState> {
    const { tick = 0, resumeAt = 0 } = battles.get(record.id) ?? {};
    const state = await this.restore({ ...record, tick: Math.max(record.tick, tick) });
    if (state.inputBuffer) state.inputBuffer.resumeAt = resumeAt;
    return state;
  }

  /** As they are stored, for `playedIn` to parse. */
  async inputsJson(record: MatchRecord): Promise<string> {
    const hasAny = hasBattle(record) && hasInputs(this.gameOf(record));
    return hasAny ? this.archive.inputsJson(record.id) : '[]';
  }

  async inputsOf(record: MatchRecord): Promise<TickRecord[]> {
    return playedIn(record, await this.inputsJson(record));
  }

  /** The state of a match that is not in memory. */
  async restore(record: MatchRecord): Promise<MatchState> {
    const game = this.gameOf(record);
    if (!hasEnded(record.phase)) return recoveredState(record, game, await this.inputsOf(record));
    const state = { record, game, simulation: null, inputBuffer: null };
    if (!hasBattle(record)) return state;
    const final = (await this.archive.finalView(record.id)) ?? (await this.addFinalView(record));
    return { ...state, final };
  }

  /** An earlier release stored none. Others who open the match meanwhile wait at its lock. */
  private async addFinalView(record: MatchRecord): Promise<FinalView> {
    const final = await finishedBattle.run(
      'simulateFinalView',
      [this.gameOf(record), record, await this.inputsJson(record)],
      { priority: 'background' },
    );
    await this.archive.saveFinalView(record.id, final).catch((error: unknown) => {
      this.log.error({ err: error, matchId: record.id }, 'cannot write to the database');
    });
    return final;
  }
}
