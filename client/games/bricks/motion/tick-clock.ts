import { clamp } from '../../../../shared/games/bricks/field.ts';

const SAMPLES = 16;
/** Beyond this drift, the clock jumps instead of adjusting its speed. */
const MAX_DRIFT_TICKS = 4;
const MAX_SPEED_CHANGE = 0.25;

/** A clock in fractional ticks that runs smoothly, though snapshots arrive unevenly. */
export class TickClock {
  private position = 0;
  private latest = 0;
  private tickMs = 0;
  private movedAt = 0;
  /** When tick 0 would have arrived, as estimated from each recent snapshot. */
  private origins: number[] = [];

  receive(tick: number, tickMs: number, now: number): void {
    const origin = now - tick * tickMs;
    const isDiscontinuity =
      tickMs !== this.tickMs ||
      tick < this.latest ||
      origin - Math.min(...this.origins) > MAX_DRIFT_TICKS * tickMs;
    if (isDiscontinuity) this.origins = [];
    if (tick < this.latest || this.tickMs === 0) this.position = tick;
    // Tick 0 lasts through the countdown, so its arrival time is no guide to the timing.
    if (tick > 0) this.origins = [...this.origins.slice(1 - SAMPLES), origin];
    this.latest = tick;
    this.tickMs = tickMs;
  }

  /** Discards the timing samples, for play that resumes from `tick` at the time `at`. */
  restart(tick: number, tickMs: number, at: number): void {
    this.origins = [];
    this.receive(tick, tickMs, at);
    this.position = tick;
    this.movedAt = at;
  }

  /** Runs `lead` ticks ahead of the snapshots, but at most `maxOvershoot` past the latest. */
  advance(now: number, lead: number, maxOvershoot: number): number {
    const elapsedMs = Math.max(0, now - this.movedAt);
    this.movedAt = now;
    if (this.tickMs === 0 || this.origins.length === 0) return (this.position = this.latest);
    // The least delayed snapshot gives the best estimate of the server's timing.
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
