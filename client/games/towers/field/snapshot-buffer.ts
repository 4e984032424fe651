/** Drawing lags this many ticks behind the newest snapshot, so a late one causes no stutter. */
export const DELAY_TICKS = 2;
/** The gain in playback speed for each further tick of lag. */
const CATCH_UP = 0.2;
/** A longer gap is jumped over instead of played through. */
const MAX_GAP_TICKS = 20;

/** Buffers snapshots that arrive unevenly, and plays them back at an even speed. */
export class SnapshotBuffer<Snapshot extends { tick: number }> {
  renderTick = 0;
  /** The last snapshot that `renderTick` has passed, and all later ones. */
  snapshots: Snapshot[] = [];

  /** Whether playback can reach a tick without a jump. */
  canPlayTo(tick: number): boolean {
    const newest = this.snapshots.at(-1);
    return newest !== undefined && tick >= newest.tick && tick - this.renderTick <= MAX_GAP_TICKS;
  }

  jumpTo(snapshot: Snapshot): void {
    this.snapshots = [snapshot];
    this.renderTick = snapshot.tick;
  }

  /** Returns false for a duplicate of the newest tick. */
  add(snapshot: Snapshot): boolean {
    if (snapshot.tick === this.snapshots.at(-1)?.tick) return false;
    this.snapshots.push(snapshot);
    return true;
  }

  /** Moves `renderTick` forward, and returns the snapshots that it passed. */
  advance(ticks: number): Snapshot[] {
    const newest = this.snapshots.at(-1)?.tick ?? 0;
    const speed = 1 + (newest - this.renderTick - DELAY_TICKS) * CATCH_UP;
    this.renderTick = Math.min(newest, this.renderTick + ticks * speed);
    const reached = this.snapshots.slice(1).filter(({ tick }) => tick <= this.renderTick);
    this.snapshots.splice(0, reached.length);
    return reached;
  }
}
