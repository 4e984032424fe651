import type { TickRecord } from '../../store/input-store.ts';
import type { MatchState } from './match-state.ts';
import { nextPhase, Scheduler, type ScheduledTask } from './scheduler.ts';
import { isPausedBattle } from './seats.ts';

/** A battle later than this goes on from now instead of racing to catch up. */
const MAX_CATCH_UP_MS = 1000;
/** How often a battle whose inputs could not be stored tries again. */
const RETRY_MS = 1000;

export interface TickListener {
  /** Resolves to whether the inputs are on disk. */
  store(matchId: string, inputs: TickRecord): Promise<boolean>;
  ticked(matchId: string, lateMs: number): void;
  /** The battle has an outcome, or has reached a turn. */
  stopped(matchId: string): void;
  failed(matchId: string, error: unknown): void;
}

/** Keeps running battles ticking, against scheduled times so that the pace does not drift. */
export class TickLoop {
  private readonly scheduler = new Scheduler();
  private readonly nextTicks = new Map<string, ScheduledTask>();

  constructor(private readonly listener: TickListener) {}

  get scheduled(): number {
    return this.scheduler.size;
  }

  /** `firstDueAt` is what `halt` returned, or later. By default the first tick is one interval away. */
  play({ record, simulation, inputBuffer }: MatchState, firstDueAt?: number): void {
    const isWaiting = isPausedBattle(record) || record.turn !== null;
    if (record.phase !== 'running' || record.relayed || isWaiting || !simulation) return;
    const { id } = record;
    const safely = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        this.nextTicks.delete(id);
        this.listener.failed(id, error);
      }
    };
    const waitMs = (): number => record.tickMs ?? simulation.nextTickMs();
    const inPhase = (earliest: number): number =>
      nextPhase(earliest, waitMs(), this.nextTicks.size);
    const schedule = (dueAt: number): void => {
      if (simulation.outcome() ?? simulation.turn()) {
        this.nextTicks.delete(id);
        this.listener.stopped(id);
        return;
      }
      const task = this.scheduler.at(dueAt, () => safely(() => storeAndTick(task)));
      this.nextTicks.set(id, task);
    };
    // Inputs are stored before their tick is played, so a crash cannot undo what a player has seen.
    const storeAndTick = (task: ScheduledTask): void => {
      const next = inputBuffer?.seal();
      if (!next || next.inputs.length === 0) {
        tick(task);
        return;
      }
      void this.listener.store(id, next).then((isStored) => {
        if (this.nextTicks.get(id) !== task) return;
        safely(() => (isStored ? tick(task) : schedule(inPhase(performance.now() + RETRY_MS))));
      });
    };
    const tick = ({ dueAt }: ScheduledTask): void => {
      const lateMs = performance.now() - dueAt;
      (inputBuffer ?? simulation).step();
      this.listener.ticked(id, lateMs);
      const now = performance.now();
      schedule((now - dueAt > MAX_CATCH_UP_MS ? inPhase(now) : dueAt) + waitMs());
    };
    this.halt(id);
    const countdownMs = Math.max(0, (inputBuffer?.resumeAt ?? 0) - Date.now());
    if (firstDueAt !== undefined && countdownMs === 0) schedule(firstDueAt);
    else schedule(inPhase(performance.now() + countdownMs + waitMs()));
  }

  /** Returns the time for which the next tick was due, if the battle was ticking. */
  halt(matchId: string): number | undefined {
    const next = this.nextTicks.get(matchId);
    if (next) next.run = null;
    this.nextTicks.delete(matchId);
    return next?.dueAt;
  }

  stop(): void {
    this.scheduler.stop();
    this.nextTicks.clear();
  }
}
