import type { Simulation } from '../../shared/engine/simulation.ts';
import { Scheduler, type Appointment } from './scheduler.ts';

/** A battle later than this goes on from now instead of racing to catch up. */
const MAX_CATCH_UP_MS = 1000;

export interface BattleListener {
  ticked(matchId: string, lateMs: number): void;
  decided(matchId: string): void;
  failed(matchId: string, error: unknown): void;
}

/** Keeps running battles ticking, against scheduled times so that the pace does not drift. */
export class Battles {
  private readonly scheduler = new Scheduler();
  private readonly nextTicks = new Map<string, Appointment>();

  constructor(private readonly listener: BattleListener) {}

  get scheduled(): number {
    return this.scheduler.size;
  }

  play(matchId: string, simulation: Simulation, fixedTickMs: number | null, pauseMs = 0): void {
    const scheduleAfter = (time: number): void => {
      if (simulation.outcome()) {
        this.listener.decided(matchId);
        return;
      }
      const dueAt = time + (fixedTickMs ?? simulation.game.tickMs(simulation.tick + 1));
      this.nextTicks.set(
        matchId,
        this.scheduler.at(dueAt, () => tick(dueAt)),
      );
    };
    const tick = (dueAt: number): void => {
      this.nextTicks.delete(matchId);
      try {
        const lateMs = performance.now() - dueAt;
        simulation.step();
        this.listener.ticked(matchId, lateMs);
        const now = performance.now();
        scheduleAfter(now - dueAt > MAX_CATCH_UP_MS ? now : dueAt);
      } catch (error) {
        this.listener.failed(matchId, error);
      }
    };
    this.halt(matchId);
    scheduleAfter(performance.now() + pauseMs);
  }

  /** Says whether the battle was ticking. */
  halt(matchId: string): boolean {
    const next = this.nextTicks.get(matchId);
    if (next) next.run = null;
    return this.nextTicks.delete(matchId);
  }

  stop(): void {
    this.scheduler.stop();
  }
}
