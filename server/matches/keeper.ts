import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { at } from '../../shared/engine/at.ts';
import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { Game } from '../../shared/engine/game.ts';
import type { Simulation } from '../../shared/engine/simulation.ts';
import { hasEnded } from '../../shared/protocol/match.ts';
import { quote } from '../../shared/text/quote.ts';
import { isId } from '../ids.ts';
import type { Log } from '../log.ts';
import { PlainError } from '../plain-error.ts';
import { refusal, valueOrRefuse } from '../refusal.ts';
import type { Write } from '../store/group-commit.ts';
import type { InputStore, TickRecord } from '../store/input-store.ts';
import type { MatchRecord } from '../store/match-record.ts';
import type { MatchStore } from '../store/match-store.ts';
import { Battles } from './battles.ts';
import { transition, type Command } from './lifecycle.ts';
import { hasBattle, openControls, restoreBattle, type MatchState } from './match-state.ts';
import { withNextGame } from './series.ts';
import { Turns } from '../turns.ts';
import { Unfinished } from './unfinished.ts';

/** Time for clients to reconnect before a recovered battle goes on. */
const RESUME_PAUSE_MS = 2000;
/** The same where players have live input, and must find their bearings too. */
const RESUME_COUNTDOWN_MS = 5000;

interface KeeperEvents {
  change: [state: MatchState, before: MatchRecord | null];
  tick: [state: MatchState, lateMs: number];
}

/**
 * The one way in which a match changes: its changes take turns, and each is stored, then
 * acknowledged, then announced.
 */
export class Keeper extends EventEmitter<KeeperEvents> {
  readonly unfinished = new Unfinished();
  private readonly turns = new Turns();
  private readonly battles = new Battles({
    store: (id, inputs) =>
      this.inputs.save(id, inputs).then(
        () => true,
        (error: unknown) => {
          this.log.error({ err: error, matchId: id }, 'a battle waits for the database');
          return false;
        },
      ),
    ticked: (id, lateMs) => {
      const state = this.unfinished.get(id);
      if (state) this.emit('tick', state, lateMs);
    },
    decided: (id) => void this.applyUnasked(id, { type: 'settle' }),
    failed: (id, error) => this.failMatch(id, error),
  });

  constructor(
    private readonly store: MatchStore,
    private readonly inputs: InputStore,
    private readonly games: Catalogue,
    private readonly log: Log,
  ) {
    super();
  }

  /** Commands under way and ticks to come. */
  get pendingWork(): number {
    return this.turns.size + this.battles.scheduled;
  }

  /** Takes up the matches that the last server left. */
  async recover(): Promise<void> {
    const records = await this.store.unfinished();
    const alien = records.find((record) => !this.games.findFor(record).ok);
    if (alien) {
      const game = `${alien.game} version ${alien.gameVersion}`;
      throw new PlainError(`The data folder holds a match of ${game}, which needs a newer Muster.`);
    }
    const played = await Promise.all(records.map((record) => this.inputsOf(record)));
    for (const [index, record] of records.entries()) {
      this.battles.play(this.adopt(record, null, played[index]), RESUME_PAUSE_MS);
    }
  }

  /** After an outage, no battle with live input goes on before its players can be back. */
  countDownToResume(): void {
    for (const state of this.unfinished.all()) {
      if (!state.controls) continue;
      state.controls.resumeAt = Date.now() + RESUME_COUNTDOWN_MS;
      if (this.battles.halt(state.record.id)) this.battles.play(state);
      this.forEachSafely([state], () => this.emit('change', state, state.record));
    }
  }

  /** A match may have ended while one more tick's inputs were being stored. Those never counted. */
  async inputsOf(record: MatchRecord): Promise<TickRecord[]> {
    if (!hasBattle(record) || !this.gameOf(record).parseInput) return [];
    const stored = await this.inputs.of(record.id);
    return hasEnded(record.phase) ? stored.filter(({ tick }) => tick <= record.tick) : stored;
  }

  async lookUp(id: string): Promise<MatchRecord | undefined> {
    return this.unfinished.get(id)?.record ?? (isId(id) ? this.store.find(id) : undefined);
  }

  async findRecord(id: string): Promise<MatchRecord> {
    const record = await this.lookUp(id);
    if (!record) throw refusal('ERR_NOT_FOUND', `there is no match ${quote(id)}`);
    return record;
  }

  async find(id: string): Promise<MatchState> {
    const held = this.unfinished.get(id);
    if (held) return held;
    const record = await this.findRecord(id);
    const game = this.gameOf(record);
    const played = await this.inputsOf(record);
    // Most requests about an ended match never look at its battle.
    let restored: MatchState['simulation'] | undefined;
    return {
      record,
      game,
      controls: null,
      get simulation() {
        return (restored ??= restoreBattle(record, game, played));
      },
    };
  }

  add(record: MatchRecord, alongside?: Write): Promise<MatchRecord> {
    return this.addAll([record], alongside);
  }

  /** All in one transaction, `alongside` too. Gives the first. */
  addAll(records: MatchRecord[], alongside?: Write): Promise<MatchRecord> {
    return this.inTurn(at(records, 0).id, (stored) =>
      this.commit(records, null, stored, alongside),
    );
  }

  change(id: string, decide: (state: MatchState) => MatchRecord): Promise<MatchRecord> {
    return this.inTurn(id, async (stored) => {
      const before = await this.find(id);
      const next = decide(before);
      if (next === before.record) stored(next);
      else await this.commit(withNextGame(next, before), before, stored);
    });
  }

  apply(id: string, command: Command | ((state: MatchState) => Command)): Promise<MatchRecord> {
    return this.change(id, (state) => {
      const battle = hasEnded(state.record.phase) ? null : state.simulation;
      const moment = {
        now: Date.now(),
        tick: battle?.tick ?? 0,
        outcome: battle?.outcome() ?? null,
      };
      return transition(
        state.record,
        typeof command === 'function' ? command(state) : command,
        moment,
      );
    });
  }

  /** Plays one tick of a relayed match. `next` gives its input, or null to leave the match alone. */
  async relayTick(id: string, next: (simulation: Simulation) => unknown): Promise<void> {
    const isOver = await this.turns.take(id, async () => {
      const state = this.unfinished.get(id);
      const simulation = state?.simulation;
      if (!simulation) return false;
      const input = simulation.outcome() ? null : next(simulation);
      if (input !== null) {
        await this.inputs.save(id, { tick: simulation.tick + 1, inputs: [[0, null, input]] });
        simulation.step([[input], []]);
        this.emit('tick', state, 0);
      }
      return simulation.outcome() !== null;
    });
    if (isOver) await this.apply(id, { type: 'settle' });
  }

  /** For the server's own commands, where there is nobody to refuse. */
  async applyUnasked(id: string, command: Command): Promise<void> {
    try {
      await this.apply(id, command);
    } catch (error) {
      this.log.error({ err: error, matchId: id }, `could not ${command.type} a match`);
    }
  }

  checkpoint(): Promise<void> {
    return this.store.checkpoint(
      this.unfinished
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
    await this.turns.drain();
    // Without it, the next start only shows a few rounds again.
    await this.checkpoint().catch((error: unknown) =>
      this.log.error({ err: error }, 'cannot write to the database'),
    );
  }

  /** Resolves when the task calls `stored`, though its turn lasts until it has announced too. */
  private inTurn(
    id: string,
    task: (stored: (record: MatchRecord) => void) => Promise<void>,
  ): Promise<MatchRecord> {
    return new Promise((resolve, reject) => {
      this.turns.take(id, () => task(resolve)).catch(reject);
    });
  }

  /** `before` belongs to the first record. Any others are matches that open with its change. */
  private async commit(
    records: MatchRecord[],
    before: MatchState | null,
    stored: (record: MatchRecord) => void,
    alongside?: Write,
  ): Promise<void> {
    // No tick may slip in between the one that a record names and its reaching the disk.
    const wasTicking = before && this.battles.halt(before.record.id);
    const saved = await this.store.save(records, alongside).catch((error: unknown) => {
      if (wasTicking) this.battles.play(before);
      throw error;
    });
    const changes = saved.map((record, index) => {
      const previous = index === 0 ? before : null;
      return { state: this.adopt(record, previous), previous };
    });
    stored(at(saved, 0));
    await nextTurn();
    for (const { state, previous } of changes) {
      try {
        this.emit('change', state, previous?.record ?? null);
        this.battles.play(state);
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
    const game = before?.game ?? this.gameOf(record);
    const state: MatchState = { record, game, simulation: null, controls: null };
    try {
      if (hasBattle(record)) {
        state.simulation = before?.simulation ?? restoreBattle(record, game, played);
      }
      if (record.phase === 'running') {
        state.controls = before?.controls ?? openControls(record, state.simulation, played);
      }
    } catch (error) {
      this.failMatch(record.id, error);
    }
    this.unfinished.update(state);
    return state;
  }

  private failMatch(id: string, error: unknown): void {
    this.log.error({ err: error, matchId: id }, 'a match failed and is aborted');
    void this.applyUnasked(id, { type: 'fail' });
  }

  private gameOf(record: MatchRecord): Game {
    return valueOrRefuse(this.games.findFor(record));
  }
}
