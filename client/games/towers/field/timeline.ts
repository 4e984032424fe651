/** The picture runs this many ticks behind the newest, so that a late one causes no stutter. */
const CUSHION_TICKS = 2;
/** How much faster it runs for each tick that it is further behind. */
const CATCH_UP = 0.2;
/** A longer gap is cut over, not played through. */
const LONGEST_GAP_TICKS = 20;

/** Turns ticks that arrive unevenly into a playhead that moves evenly. */
export class Timeline<Frame extends { tick: number }> {
  playhead = 0;
  /** The last frame that the playhead has passed, and all later ones. */
  frames: Frame[] = [];

  /** Whether a tick can be reached by playing on. */
  leadsTo(tick: number): boolean {
    const newest = this.frames.at(-1);
    return newest !== undefined && tick >= newest.tick && tick - this.playhead <= LONGEST_GAP_TICKS;
  }

  cutTo(frame: Frame): void {
    this.frames = [frame];
    this.playhead = frame.tick;
  }

  /** False for a tick that it has already. */
  add(frame: Frame): boolean {
    if (frame.tick === this.frames.at(-1)?.tick) return false;
    this.frames.push(frame);
    return true;
  }

  /** Gives the frames that the playhead has reached on its way. */
  advance(ticks: number): Frame[] {
    const newest = this.frames.at(-1)?.tick ?? 0;
    const speed = 1 + (newest - this.playhead - CUSHION_TICKS) * CATCH_UP;
    this.playhead = Math.min(newest, this.playhead + ticks * speed);
    const reached = this.frames.slice(1).filter(({ tick }) => tick <= this.playhead);
    this.frames.splice(0, reached.length);
    return reached;
  }
}
