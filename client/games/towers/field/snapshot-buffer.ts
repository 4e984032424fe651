/** The picture runs this many ticks behind the newest, so that a late one causes no stutter. */
const DELAY_TICKS = 2;
/** How much faster it runs for each tick that it is further behind. */
const CATCH_UP = 0.2;
/** A longer gap is cut over, not played through. */
const MAX_GAP_TICKS = 20;

/** Turns ticks that arrive unevenly into a playhead that moves evenly. */
export class SnapshotBuffer<Snapshot extends { tick: number }> {
  renderTick = 0;
  /** The last frame that the playhead has passed, and all later ones. */
  snapshots: Snapshot[] = [];

  /** Whether a tick can be reached by playing on. */
  canPlayTo(tick: number): boolean {
    const newest = this.snapshots.at(-1);
    return newest !== undefined && tick >= newest.tick && tick - this.renderTick <= MAX_GAP_TICKS;
  }

  jumpTo(snapshot: Snapshot): void {
    this.snapshots = [snapshot];
    this.renderTick = snapshot.tick;
  }

  /** False for a tick that it has already. */
  add(snapshot: Snapshot): boolean {
    if (snapshot.tick === this.snapshots.at(-1)?.tick) return false;
    this.snapshots.push(snapshot);
    return true;
  }

  /** Gives the frames that the playhead has reached on its way. */
  advance(ticks: number): Snapshot[] {
    const newest = this.snapshots.at(-1)?.tick ?? 0;
    const speed = 1 + (newest - this.renderTick - DELAY_TICKS) * CATCH_UP;
    this.renderTick = Math.min(newest, this.renderTick + ticks * speed);
    const reached = this.snapshots.slice(1).filter(({ tick }) => tick <= this.renderTick);
    this.snapshots.splice(0, reached.length);
    return reached;
  }
}
