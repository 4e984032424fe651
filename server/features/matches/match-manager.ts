import { EventEmitter } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { at } from '../../../shared/engine/at.ts';
import type { Simulation } from '../../../shared/engine/simulation.ts';
import { quote } from '../../../shared/text/quote.ts';
import type { Log } from '../../lib/log.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Write } from '../../store/group-commit.ts';
import type { TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { MatchLoader } from './match-loader.ts';
import { TickLoop } from './tick-loop.ts';
import { transition, type Command } from './lifecycle.ts';
import {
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

/** Time for clients to reconnect before a recovered battle goes on. */
const RESUME_PAUSE_MS = 2000;
/** Where players have live input, and must find their bearings too. */
const RESUME_COUNTDOWN_SECONDS = 5;

interface MatchEvents {
  change: [state: MatchState, before: MatchRecord | null];
  tick: [state: MatchState, lateMs: number];
}

/**
 * The one way in which a match changes: its changes take turns, and each is stored, then
 * acknowledged, then announced.
 */
export class MatchManager extends EventEmitter<MatchEvents> {
  readonly active = new ActiveMatches();
  private readonly locks = new KeyedMutex();
  private hasRecovered = false;
  private readonly battles = new TickLoop({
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
      if (state) this.emit('tick', state, lateMs);
    },
    decided: (id) => void this.applyOrLog(id, { type: 'settle' }),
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
    return this.locks.size + this.battles.scheduled;
  }

  /** Takes up the matches that the last server left. */
  async recover(awaitsClients: boolean): Promise<void> {
    const states: MatchState[] = [];
    for (const { record, played } of await this.loader.unfinished()) {
      states.push(this.adopt(record, null, played));
      // Running many battles again takes a while, and a lease must be renewed meanwhile.
      await yieldToEventLoop();
    }
    this.hasRecovered = true;
    for (const state of states) {
      if (state.inputBuffer) state.inputBuffer.resumeAt = 0;
      this.battles.play(state, awaitsClients ? performance.now() + RESUME_PAUSE_MS : undefined);
    }
  }

  /** After an outage, no battle with live input goes on before its players can be back. */
  countDownToResume(): void {
    for (const state of this.active.all()) {
      if (!state.inputBuffer) continue;
      const waitMs = countdownMs(RESUME_COUNTDOWN_SECONDS, state.record);
      state.inputBuffer.resumeAt = Date.now() + Math.max(RESUME_PAUSE_MS, waitMs);
      if (this.battles.halt(state.record.id) !== undefined) this.battles.play(state);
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

  /** An ended battle is run again to be shown, and `pay` may refuse that by its length. */
  async find(id: string, pay: (ticks: number) => Promise<void>): Promise<MatchState> {
    const held = this.active.get(id);
    if (held) return held;
    const record = await this.findRecord(id);
    if (hasBattle(record)) await pay(record.tick);
    return this.active.get(id) ?? this.loader.restore(record);
  }

  add(record: MatchRecord, extraWrite?: Write): Promise<MatchRecord> {
    return this.addAll([record], extraWrite);
  }

  /** All in one transaction, `alongside` too. Gives the first. */
  addAll(records: MatchRecord[], extraWrite?: Write): Promise<MatchRecord> {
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
      await this.commit(withNextGame(next, before), before, stored);
    });
  }

  apply(id: string, command: Command | ((record: MatchRecord) => Command)): Promise<MatchRecord> {
    return this.change(id, (record) => {
      const battle = this.active.get(id)?.simulation;
      const context = {
        now: Date.now(),
        tick: battle?.tick ?? 0,
        outcome: battle?.outcome() ?? null,
        outcomeOnLeaving: record.solo ? battle?.outcomeOnLeaving() : null,
      };
      return transition(record, typeof command === 'function' ? command(record) : command, context);
    });
  }

  /** Plays one tick of a relayed match. `next` gives its input, or null to leave the match alone. */
  async relayTick(id: string, next: (simulation: Simulation) => unknown): Promise<void> {
    const isOver = await this.locks.run(id, async () => {
      const state = this.active.get(id);
      const simulation = state?.simulation;
      if (!simulation) return false;
      const input = simulation.outcome() ? null : next(simulation);
      if (input !== null) {
        await this.loader.inputs.save(id, {
          tick: simulation.tick + 1,
          inputs: [[0, null, input]],
        });
        simulation.step([[input], []]);
        this.emit('tick', state, 0);
      }
      return simulation.outcome() !== null;
    });
    if (isOver) await this.apply(id, { type: 'settle' });
  }

  /** For the server's own commands, where there is nobody to refuse. */
  async applyOrLog(id: string, command: Command): Promise<void> {
    try {
      await this.apply(id, command);
    } catch (error) {
      this.log.error({ err: error, matchId: id }, `could not ${command.type} a match`);
    }
  }

  async checkpoint(): Promise<void> {
    // It replaces the last one whole, which still holds the battles that are not taken up yet.
    if (!this.hasRecovered) return;
    await this.loader.matches.checkpoint(
      this.active
        .all()
        .flatMap(({ record, simulation }) => (simulation ? [[record.id, simulation.tick]] : [])),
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
    this.battles.stop();
    await this.locks.drain();
    // Without it, the next start only shows a few rounds again.
    await this.checkpoint().catch((error: unknown) =>
      this.log.error({ err: error }, 'cannot write to the database'),
    );
  }

  /** Resolves when the task calls `stored`, though its turn lasts until it has announced too. */
  private withLock(
    id: string,
    task: (stored: (record: MatchRecord) => void) => Promise<void>,
  ): Promise<MatchRecord> {
    return new Promise((resolve, reject) => {
      this.locks.run(id, () => task(resolve)).catch(reject);
    });
  }

  /** `before` belongs to the first record. Any others are matches that open with its change. */
  private async commit(
    records: MatchRecord[],
    before: MatchState | null,
    stored: (record: MatchRecord) => void,
    extraWrite?: Write,
  ): Promise<void> {
    // No tick may slip in between the one that a record names and its reaching the disk.
    const dueAt = before ? this.battles.halt(before.record.id) : undefined;
    const saved = await this.loader.matches.save(records, extraWrite).catch((error: unknown) => {
      if (before && dueAt !== undefined) this.battles.play(before, dueAt);
      throw error;
    });
    const changes = saved.map((record, index) => {
      const previous = index === 0 ? before : null;
      return { state: this.adopt(record, previous), previous };
    });
    stored(at(saved, 0));
    await yieldToEventLoop();
    for (const { state, previous } of changes) {
      try {
        this.emit('change', state, previous?.record ?? null);
        this.battles.play(state, previous ? dueAt : undefined);
      } catch (error) {
        this.failMatch(state.record.id, error);
      }
    }
  }

  private adopt(
    record: MatchRecord,
    before: MatchState | null,
    played: TickRecord[] = [],
  ): MatchState {
    const game = before?.game ?? this.loader.gameOf(record);
    const state: MatchState = { record, game, simulation: null, inputBuffer: null };
    try {
      if (hasBattle(record)) {
        state.simulation = before?.simulation ?? restoreBattle(record, game, played);
      }
      if (record.phase === 'running') {
        state.inputBuffer =
          before?.inputBuffer ?? createInputBuffer(record, state.simulation, played);
        if (state.inputBuffer && before && isPausedBattle(before.record))
          state.inputBuffer.resumeAt = startTimeOf(record);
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
