import { clamp } from '../../../../shared/games/bricks/field.ts';

const SAMPLES = 16;
/** Further off than this, the playhead jumps instead of changing its speed. */
const MAX_DRIFT_TICKS = 4;
const MAX_SPEED_CHANGE = 0.25;

/** A smooth clock in ticks, kept in step with snapshots that arrive unevenly. */
export class TickClock {
  private position = 0;
  private latest = 0;
  private tickMs = 0;
  private movedAt = 0;
  /** When tick 0 would have arrived, going by each recent snapshot. */
  private origins: number[] = [];

  receive(tick: number, tickMs: number, now: number): void {
    const origin = now - tick * tickMs;
    const isDiscontinuity =
      tickMs !== this.tickMs ||
      tick < this.latest ||
      origin - Math.min(...this.origins) > MAX_DRIFT_TICKS * tickMs;
    if (isDiscontinuity) this.origins = [];
    if (tick < this.latest || this.tickMs === 0) this.position = tick;
    // Tick 0 stands through the countdown, so it says nothing about the beat.
    if (tick > 0) this.origins = [...this.origins.slice(1 - SAMPLES), origin];
    this.latest = tick;
    this.tickMs = tickMs;
  }

  /** Forgets the beat, for play that goes on from `tick` at the time `at`. */
  restart(tick: number, tickMs: number, at: number): void {
    this.origins = [];
    this.receive(tick, tickMs, at);
    this.position = tick;
    this.movedAt = at;
  }

  /** Runs `lead` ticks ahead of the snapshots, and stops `reach` ticks past the latest. */
  advance(now: number, lead: number, maxOvershoot: number): number {
    const elapsedMs = Math.max(0, now - this.movedAt);
    this.movedAt = now;
    if (this.tickMs === 0 || this.origins.length === 0) return (this.position = this.latest);
    // The snapshot that was delayed least tells the beat best.
    const target = (now - Math.min(...this.origins)) / this.tickMs + lead;
    const ticks = elapsedMs / this.tickMs;
    const drift = target - this.position - ticks;
    const next =
      drift > MAX_DRIFT_TICKS
        ? target
        : this.position +
          ticks +
          clamp(drift, -MAX_SPEED_CHANGE * ticks, Math.max(MAX_SPEED_CHANGE, drift) * ticks);
    return (this.position = Math.min(next, this.latest + maxOvershoot));
  }
}
