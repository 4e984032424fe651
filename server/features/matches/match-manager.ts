import { EventEmitter } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { at } from '../../../shared/engine/at.ts';
import type { Log } from '../../lib/log.ts';
import { NotOwnerError, shardOf } from '../../lib/shards.ts';
import { writeInputs } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { MatchLoader } from './match-loader.ts';
import { TickLoop } from './tick-loop.ts';
import type { Command } from './commands.ts';
import { finalViewWrite } from './finished-battle.ts';
import { transition } from './lifecycle.ts';
import { contextOf, decisionsIn, countdownMs, nextState, type MatchState } from './match-state.ts';
import { withNextGame } from './series.ts';
import { ActiveMatches } from './active-matches.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';

/** After an outage, the players of a battle with live input must reconnect and be ready to act. */
const RESUME_COUNTDOWN_SECONDS = 5;
const MIN_RESUME_COUNTDOWN_MS = 2000;

interface ManagerEvents {
  /** Unlike `change`, it comes before the reply. */
  stored: [record: MatchRecord, before: MatchRecord | null];
  change: [state: MatchState, before: MatchRecord | null];
  tick: [state: MatchState, tick: number, lateMs: number];
}

/**
 * Every change to a match goes through here. Changes to one match run one at a time, and each is
 * stored, then acknowledged to its caller, then emitted.
 */
export class MatchManager extends EventEmitter<ManagerEvents> {
  readonly active = new ActiveMatches<MatchState>();
  /** Whose matches this node runs. */
  readonly shards = new Set<number>();
  private readonly locks = new KeyedMutex();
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

  /** Begins to run these shards, with all their unfinished matches. */
  resume(shards: readonly number[], states: MatchState[], firstDueAt?: number): void {
    for (const shard of shards) this.shards.add(shard);
    for (const state of states) this.activate(state, firstDueAt);
  }

  /** Stops running these shards, once their changes under way are stored. Returns their matches. */
  async release(shards: readonly number[]): Promise<MatchState[]> {
    for (const shard of shards) this.shards.delete(shard);
    const released = (): MatchState[] =>
      this.active.all().filter(({ record }) => !this.owns(record.id));
    for (const { record } of released()) this.tickLoop.halt(record.id);
    await this.locks.drain((id) => !this.owns(id));
    const states = released();
    for (const { record } of states) this.active.delete(record.id);
    return states;
  }

  stop(): void {
    this.tickLoop.stop();
  }

  /** After an outage, battles with live input wait so that their players can reconnect. */
  countDownToResume(states: MatchState[]): void {
    for (const state of states) {
      if (!state.inputBuffer) continue;
      const waitMs = countdownMs(RESUME_COUNTDOWN_SECONDS, state.record);
      state.inputBuffer.resumeAt = Date.now() + Math.max(MIN_RESUME_COUNTDOWN_MS, waitMs);
      if (this.tickLoop.halt(state.record.id) !== undefined) this.play(state);
      this.forEachSafely([state], () => this.emit('change', state, state.record));
    }
  }

  /** Of any match of this node's shards, ended or not. */
  async stateOf(id: string): Promise<MatchState> {
    return (this.owns(id) && this.active.get(id)) || this.withLock(id, () => this.load(id));
  }

  add(record: MatchRecord): Promise<MatchRecord> {
    return this.withLock(record.id, (reply) => this.commit([record], null, reply));
  }

  /** `decide` returns the match's next record, followed by any new matches of the same shard. */
  change(
    id: string,
    decide: (state: MatchState) => MatchRecord[] | Promise<MatchRecord[]>,
  ): Promise<MatchRecord> {
    return this.withLock(id, async (reply) => {
      const before = await this.load(id);
      const records = await decide(before);
      return records[0] === before.record ? before.record : this.commit(records, before, reply);
    });
  }

  apply(id: string, command: Command | ((state: MatchState) => Command)): Promise<MatchRecord> {
    return this.change(id, (state) => {
      const { record } = state;
      const given = typeof command === 'function' ? command(state) : command;
      return withNextGame(() => transition(record, given, contextOf(record, state)), state);
    });
  }

  /** Plays one tick of a relayed match. Returns false if the battle was already over. */
  async relayTick(id: string, input: unknown): Promise<boolean> {
    const isPlayed = await this.withLock(id, async () => {
      const state = await this.load(id);
      const { record, simulation } = state;
      if (!simulation || simulation.outcome() || hasEnded(record.phase)) return false;
      await this.loader.inputs.save(id, { tick: simulation.tick + 1, inputs: [[0, null, input]] });
      simulation.step([[input], []]);
      this.emit('tick', state, simulation.tick, 0);
      return true;
    });
    // If the shard has been released meanwhile, its next owner settles the match.
    if (this.owns(id) && this.active.get(id)?.simulation?.outcome())
      await this.apply(id, { type: 'settle' });
    return isPlayed;
  }

  /** For the server's own commands, which have no caller to send an error to. */
  async applyOrLog(id: string, command: Command): Promise<void> {
    try {
      await this.apply(id, command);
    } catch (error) {
      if (this.owns(id))
        this.log.error({ err: error, matchId: id }, `could not ${command.type} a match`);
    }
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

  private owns(id: string): boolean {
    return this.shards.has(shardOf(id));
  }

  /** The task may `reply` early, and keep the lock while it emits. */
  private withLock<Value>(
    id: string,
    task: (reply: (value: Value) => void) => Promise<Value>,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      const run = (): Promise<Value> =>
        this.owns(id) ? task(resolve) : Promise.reject(new NotOwnerError());
      this.locks.run(id, run).then(resolve, reject);
    });
  }

  /** Call it under the lock. An unfinished match that is not in memory was stored by the leader. */
  private async load(id: string): Promise<MatchState> {
    const state = this.active.get(id) ?? (await this.loader.restore(await this.loader.require(id)));
    const known = this.active.get(id);
    if (known) return known;
    if (hasEnded(state.record.phase)) return state;
    this.activate(state);
    this.forEachSafely([state], () => this.emit('change', state, null));
    return state;
  }

  private activate(state: MatchState, firstDueAt?: number): void {
    this.active.update(state);
    if ('error' in state) this.failMatch(state.record.id, state.error);
    else this.play(state, firstDueAt);
  }

  private play(state: MatchState, firstDueAt?: number): void {
    if (this.owns(state.record.id)) this.tickLoop.play(state, firstDueAt);
  }

  /** `before` belongs to the first record. The others are new matches, such as the next game of a series. */
  private async commit(
    records: MatchRecord[],
    before: MatchState | null,
    reply: (record: MatchRecord) => void,
  ): Promise<MatchRecord> {
    const { id } = at(records, 0);
    const decisions = decisionsIn(at(records, 0), before?.simulation);
    const extraWrite = decisions
      ? writeInputs(id, decisions)
      : finalViewWrite(at(records, 0), before?.simulation);
    // The battle stops during the write, so that the stored tick is still the current one afterwards.
    const dueAt = this.tickLoop.halt(id);
    const saved = await this.loader.matches.save(records, extraWrite).catch((error: unknown) => {
      if (before && dueAt !== undefined) this.play(before, dueAt);
      throw error;
    });
    const changes = saved.map((record, index) => {
      const previous = index === 0 ? before : null;
      const state = nextState(record, previous?.game ?? this.loader.gameOf(record), previous);
      this.active.update(state);
      if ('error' in state) this.failMatch(record.id, state.error);
      return { state, previous: previous?.record ?? null };
    });
    // The new ones first, so that the index never shows a series without a game.
    for (const { state, previous } of changes.toReversed())
      this.emit('stored', state.record, previous);
    reply(at(saved, 0));
    await yieldToEventLoop();
    for (const { state, previous } of changes) {
      this.forEachSafely([state], () => {
        this.emit('change', state, previous);
        if (previous && decisions) this.emit('tick', state, state.record.tick, 0);
        this.play(state, previous ? dueAt : undefined);
      });
    }
    return at(saved, 0);
  }

  private failMatch(id: string, error: unknown): void {
    this.log.error({ err: error, matchId: id }, 'a match failed and is aborted');
    void this.applyOrLog(id, { type: 'fail' });
  }
}
