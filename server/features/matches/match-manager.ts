import { EventEmitter } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { at } from '../../../shared/engine/at.ts';
import { quote } from '../../../shared/text/quote.ts';
import type { Log } from '../../lib/log.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Write } from '../../store/group-commit.ts';
import { writeInputs, type TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { MatchLoader } from './match-loader.ts';
import { TickLoop } from './tick-loop.ts';
import type { Command } from './commands.ts';
import { inputsBySeat } from './input-buffer.ts';
import { transition } from './lifecycle.ts';
import {
  contextOf,
  decisionsIn,
  countdownMs,
  hasBattle,
  createInputBuffer,
  restoreBattle,
  startTimeOf,
  type MatchState,
} from './match-state.ts';
import { isPausedBattle } from './seats.ts';
import { withNextGame } from './series.ts';
import { ActiveMatches } from './active-matches.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';

/** Time for clients to reconnect before a recovered battle goes on. */
const RESUME_PAUSE_MS = 2000;
/** Longer with live input, where players must be ready to act. */
const RESUME_COUNTDOWN_SECONDS = 5;

interface MatchEvents {
  change: [state: MatchState, before: MatchRecord | null];
  tick: [state: MatchState, tick: number, lateMs: number];
}

/**
 * Every change to a match goes through here. Changes to one match run one at a time, and each is
 * stored, then acknowledged to its caller, then emitted.
 */
export class MatchManager extends EventEmitter<MatchEvents> {
  readonly active = new ActiveMatches();
  private readonly locks = new KeyedMutex();
  private hasRecovered = false;
  private readonly tickLoop = new TickLoop({
    store: (id, inputs) =>
      this.loader.inputs.save(id, inputs).then(
        () => true,
        (error: unknown) => {
          this.log.error({ err: error, matchId: id }, 'a battle waits for the database');
          return false;
        },
      ),
    ticked: (id, lateMs) => {
      const state = this.active.get(id);
      if (state?.simulation) this.emit('tick', state, state.simulation.tick, lateMs);
    },
    stopped: (id) => void this.applyOrLog(id, { type: 'settle' }),
    failed: (id, error) => this.failMatch(id, error),
  });

  constructor(
    readonly loader: MatchLoader,
    private readonly log: Log,
  ) {
    super();
  }

  /** Commands under way and ticks to come. */
  get pendingWork(): number {
    return this.locks.size + this.tickLoop.scheduled;
  }

  /** Loads the unfinished matches from the database, and resumes their battles. */
  async recover(awaitsClients: boolean): Promise<void> {
    const states: MatchState[] = [];
    for (const { record, played } of await this.loader.unfinished()) {
      states.push(this.updateState(record, null, played));
      // Simulating many battles takes a while, and the cluster's lease must be renewed meanwhile.
      await yieldToEventLoop();
    }
    this.hasRecovered = true;
    for (const state of states) {
      if (state.inputBuffer) state.inputBuffer.resumeAt = 0;
      this.tickLoop.play(state, awaitsClients ? performance.now() + RESUME_PAUSE_MS : undefined);
    }
  }

  /** After an outage, battles with live input wait so that their players can reconnect. */
  countDownToResume(): void {
    for (const state of this.active.all()) {
      if (!state.inputBuffer) continue;
      const waitMs = countdownMs(RESUME_COUNTDOWN_SECONDS, state.record);
      state.inputBuffer.resumeAt = Date.now() + Math.max(RESUME_PAUSE_MS, waitMs);
      if (this.tickLoop.halt(state.record.id) !== undefined) this.tickLoop.play(state);
      this.forEachSafely([state], () => this.emit('change', state, state.record));
    }
  }

  async lookUp(id: string): Promise<MatchRecord | undefined> {
    return this.active.get(id)?.record ?? this.loader.find(id);
  }

  async findRecord(id: string): Promise<MatchRecord> {
    const record = await this.lookUp(id);
    if (!record) throw requestError('ERR_NOT_FOUND', `there is no match ${quote(id)}`);
    return record;
  }

  /** An ended battle must be simulated again. `charge` is told its length first, and may throw. */
  async loadState(id: string, charge: (ticks: number) => Promise<void>): Promise<MatchState> {
    const held = this.active.get(id);
    if (held) return held;
    const record = await this.findRecord(id);
    if (hasBattle(record)) await charge(record.tick);
    return this.active.get(id) ?? this.loader.restore(record);
  }

  /** Stores the matches and `extraWrite` in one transaction. Returns the first match. */
  add(records: MatchRecord[], extraWrite?: Write): Promise<MatchRecord> {
    return this.withLock(at(records, 0).id, (stored) =>
      this.commit(records, null, stored, extraWrite),
    );
  }

  change(id: string, decide: (record: MatchRecord) => MatchRecord): Promise<MatchRecord> {
    return this.withLock(id, async (stored) => {
      const record = await this.findRecord(id);
      const next = decide(record);
      if (next === record) {
        stored(next);
        return;
      }
      const before = this.active.get(id) ?? (await this.loader.restore(record));
      const decisions = decisionsIn(next, before.simulation);
      const extraWrite = decisions ? writeInputs(id, decisions) : undefined;
      await this.commit(withNextGame(next, before), before, stored, extraWrite);
    });
  }

  apply(id: string, command: Command | ((record: MatchRecord) => Command)): Promise<MatchRecord> {
    return this.change(id, (record) => {
      const context = contextOf(record, this.active.get(id));
      return transition(record, typeof command === 'function' ? command(record) : command, context);
    });
  }

  applyIfActive(id: string, command: Command): Promise<MatchRecord> {
    // On a match that has ended, `settle` changes nothing.
    return this.apply(id, ({ phase }) => (hasEnded(phase) ? { type: 'settle' } : command));
  }

  /** Plays one tick of a relayed match. Returns false if the battle was already over. */
  async relayTick(id: string, input: unknown): Promise<boolean> {
    const isPlayed = await this.locks.run(id, async () => {
      const state = this.active.get(id);
      const simulation = state?.simulation;
      if (!simulation || simulation.outcome()) return false;
      await this.loader.inputs.save(id, { tick: simulation.tick + 1, inputs: [[0, null, input]] });
      simulation.step([[input], []]);
      this.emit('tick', state, simulation.tick, 0);
      return true;
    });
    if (this.active.get(id)?.simulation?.outcome()) await this.apply(id, { type: 'settle' });
    return isPlayed;
  }

  /** For the server's own commands, which have no caller to send an error to. */
  async applyOrLog(id: string, command: Command): Promise<void> {
    try {
      await this.apply(id, command);
    } catch (error) {
      this.log.error({ err: error, matchId: id }, `could not ${command.type} a match`);
    }
  }

  async checkpoint(): Promise<void> {
    // A checkpoint replaces the previous one, so before recovery it would erase every stored tick.
    if (!this.hasRecovered) return;
    await this.loader.matches.checkpoint(
      this.active
        .all()
        .flatMap(({ record, simulation }) =>
          simulation && record.turn === null ? [[record.id, simulation.tick]] : [],
        ),
    );
  }

  /** For work that runs a game's code on several matches: one that throws is aborted, and the rest go on. */
  forEachSafely(states: MatchState[], work: (state: MatchState) => void): void {
    for (const state of states) {
      try {
        work(state);
      } catch (error) {
        this.failMatch(state.record.id, error);
      }
    }
  }

  async stop(): Promise<void> {
    this.tickLoop.stop();
    await this.locks.drain();
    // If this fails, the next start only plays a few ticks twice.
    await this.checkpoint().catch((error: unknown) =>
      this.log.error({ err: error }, 'cannot write to the database'),
    );
  }

  /** Resolves when the task calls `stored`, but holds the lock until the task has also emitted. */
  private withLock(
    id: string,
    task: (stored: (record: MatchRecord) => void) => Promise<void>,
  ): Promise<MatchRecord> {
    return new Promise((resolve, reject) => {
      this.locks.run(id, () => task(resolve)).catch(reject);
    });
  }

  /** `before` belongs to the first record. The others are new matches, such as the next game of a series. */
  private async commit(
    records: MatchRecord[],
    before: MatchState | null,
    stored: (record: MatchRecord) => void,
    extraWrite?: Write,
  ): Promise<void> {
    // The battle stops during the write, so that the stored tick is still the current one afterwards.
    const dueAt = before ? this.tickLoop.halt(before.record.id) : undefined;
    const saved = await this.loader.matches.save(records, extraWrite).catch((error: unknown) => {
      if (before && dueAt !== undefined) this.tickLoop.play(before, dueAt);
      throw error;
    });
    const changes = saved.map((record, index) => {
      const previous = index === 0 ? before : null;
      const endsTurn = decisionsIn(record, previous?.simulation) !== null;
      return { state: this.updateState(record, previous), previous, endsTurn };
    });
    stored(at(saved, 0));
    await yieldToEventLoop();
    for (const { state, previous, endsTurn } of changes) {
      try {
        this.emit('change', state, previous?.record ?? null);
        if (endsTurn) this.emit('tick', state, state.record.tick, 0);
        this.tickLoop.play(state, previous ? dueAt : undefined);
      } catch (error) {
        this.failMatch(state.record.id, error);
      }
    }
  }

  private updateState(
    record: MatchRecord,
    before: MatchState | null,
    played: TickRecord[] = [],
  ): MatchState {
    const game = before?.game ?? this.loader.gameOf(record);
    const state: MatchState = { record, game, simulation: null, inputBuffer: null };
    try {
      if (hasBattle(record)) {
        state.simulation = before?.simulation ?? restoreBattle(record, game, played);
        const decisions = decisionsIn(record, state.simulation);
        if (decisions) state.simulation?.step(inputsBySeat(decisions.inputs));
      }
      if (record.phase === 'running') {
        state.inputBuffer =
          before?.inputBuffer ?? createInputBuffer(record, state.simulation, played);
        if (state.inputBuffer && before && isPausedBattle(before.record))
          state.inputBuffer.resumeAt = startTimeOf(record);
        // Its tournament has counted down already.
        if (state.inputBuffer && before?.record.startGate) state.inputBuffer.resumeAt = 0;
      }
    } catch (error) {
      this.failMatch(record.id, error);
    }
    this.active.update(state);
    return state;
  }

  private failMatch(id: string, error: unknown): void {
    this.log.error({ err: error, matchId: id }, 'a match failed and is aborted');
    void this.applyOrLog(id, { type: 'fail' });
  }
}
