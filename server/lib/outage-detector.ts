/** How often to call `beat`. */
export const HEARTBEAT_MS = 1000;
/** A longer gap between heartbeats is an outage: the laptop slept, or the disk took no writes. */
const OUTAGE_MS = 4000;
/** Added to every outage, for clients to reconnect. */
const GRACE_MS = 5000;

/** The time to give back to a clock that was last known to run at `heartbeatAt`. */
export const timeLostSince = (heartbeatAt: number): number =>
  Math.max(0, Date.now() - heartbeatAt) + GRACE_MS;

/** Notices when this process has been unable to run or to write, so that no deadline passes meanwhile. */
export class OutageDetector {
  private lastBeatAt = Date.now();

  constructor(
    /** Throws while the database cannot be written. */
    private readonly writeHeartbeat: () => Promise<unknown>,
    private readonly giveBack: (lostMs: number) => Promise<unknown>,
  ) {}

  /** When an outage began, if its time has yet to be given back. */
  get outageAt(): number | null {
    return Date.now() - this.lastBeatAt > OUTAGE_MS ? this.lastBeatAt : null;
  }

  /** Returns the time up to which deadlines may be enforced. */
  async beat(): Promise<number> {
    const now = Date.now();
    if (this.outageAt !== null) {
      await this.giveBack(timeLostSince(this.lastBeatAt));
      // Not `now`: if this took long, it would count as the next outage.
      this.lastBeatAt = Date.now();
    }
    await this.writeHeartbeat();
    this.lastBeatAt = Math.max(this.lastBeatAt, now);
    return now;
  }
}
