import { clamp } from '../../../../shared/games/bricks/field.ts';

const SAMPLES = 16;
/** Further off than this, the playhead jumps instead of changing its speed. */
const MOST_DRIFT_TICKS = 4;
const MOST_HASTE = 0.25;

/** A smooth clock in ticks, kept in step with snapshots that arrive unevenly. */
export class Playhead {
  private position = 0;
  private latest = 0;
  private paceMs = 0;
  private movedAt = 0;
  /** When tick 0 would have arrived, going by each recent snapshot. */
  private origins: number[] = [];

  receive(tick: number, paceMs: number, now: number): void {
    const origin = now - tick * paceMs;
    const isBreak =
      paceMs !== this.paceMs ||
      tick < this.latest ||
      origin - Math.min(...this.origins) > MOST_DRIFT_TICKS * paceMs;
    if (isBreak) this.origins = [];
    if (tick < this.latest || this.paceMs === 0) this.position = tick;
    // Tick 0 stands through the countdown, so it says nothing about the beat.
    if (tick > 0) this.origins = [...this.origins.slice(1 - SAMPLES), origin];
    this.latest = tick;
    this.paceMs = paceMs;
  }

  /** Forgets the beat, for play that goes on from `tick` at the time `at`. */
  restart(tick: number, paceMs: number, at: number): void {
    this.origins = [];
    this.receive(tick, paceMs, at);
    this.position = tick;
    this.movedAt = at;
  }

  /** Runs `lead` ticks ahead of the snapshots, and stops `reach` ticks past the latest. */
  advance(now: number, lead: number, reach: number): number {
    const elapsedMs = Math.max(0, now - this.movedAt);
    this.movedAt = now;
    if (this.paceMs === 0 || this.origins.length === 0) return (this.position = this.latest);
    // The snapshot that was delayed least tells the beat best.
    const target = (now - Math.min(...this.origins)) / this.paceMs + lead;
    const ticks = elapsedMs / this.paceMs;
    const drift = target - this.position - ticks;
    const next =
      drift > MOST_DRIFT_TICKS
        ? target
        : this.position +
          ticks +
          clamp(drift, -MOST_HASTE * ticks, Math.max(MOST_HASTE, drift) * ticks);
    return (this.position = Math.min(next, this.latest + reach));
  }
}
