import TinyQueue from 'tinyqueue';

export interface ScheduledTask {
  /** On the clock of `performance.now()`. */
  readonly dueAt: number;
  /** Setting it to null cancels. */
  run: (() => void) | null;
}

/** A timer costs more than a tick, so a busy server wakes at most this often and ticks several battles. */
const MIN_SLEEP_MS = 4;

/** Runs the tasks of all battles from a single timer. */
export class Scheduler {
  private readonly queue = new TinyQueue<ScheduledTask>([], (a, b) => a.dueAt - b.dueAt);
  private timer: NodeJS.Timeout | undefined;
  private armedFor = Infinity;
  private wokeAt = -Infinity;

  get size(): number {
    return this.queue.length;
  }

  at(dueAt: number, run: () => void): ScheduledTask {
    const task = { dueAt, run };
    this.queue.push(task);
    this.arm();
    return task;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.armedFor = -Infinity;
  }

  private arm(): void {
    const dueAt = Math.max(this.queue.peek()?.dueAt ?? Infinity, this.wokeAt + MIN_SLEEP_MS);
    if (dueAt >= this.armedFor) return;
    clearTimeout(this.timer);
    this.armedFor = dueAt;
    this.timer = setTimeout(() => this.runDue(), Math.max(0, Math.ceil(dueAt - performance.now())));
  }

  /** Takes only what is due on entry, so a battle that is behind cannot keep the sockets waiting. */
  private runDue(): void {
    const now = performance.now();
    const due: (ScheduledTask | undefined)[] = [];
    while ((this.queue.peek()?.dueAt ?? Infinity) <= now) due.push(this.queue.pop());
    this.armedFor = Infinity;
    // A timer can fire a little early.
    if (due.length > 0) this.wokeAt = now;
    this.arm();
    for (const task of due) task?.run?.();
  }
}
