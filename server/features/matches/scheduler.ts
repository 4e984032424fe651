import TinyQueue from 'tinyqueue';

export interface ScheduledTask {
  /** On the clock of `performance.now()`. */
  readonly dueAt: number;
  /** Setting it to null cancels. */
  run: (() => void) | null;
}

type QueuedTask = ScheduledTask & { order: number };

/** A timer costs more than a tick, so a busy server wakes at most this often and ticks several battles. */
const MIN_SLEEP_MS = 4;

/** A round trip to the database takes a turn of the event loop, so inputs need short turns. */
const MAX_TURN_MS = 10;

/** The longest time between two phases, and so the longest that a battle's first tick is put off. */
const MAX_PHASE_GAP_MS = 50;
/** The last battle of a phase waits for all the others, so a busier server has more phases. */
const BATTLES_PER_PHASE = 64;

/**
 * The first time from `earliest` at which a battle with this interval may start to tick. Battles of
 * one pace then share a few phases, each with one wake-up and one commit of their inputs.
 */
export function nextPhase(earliest: number, intervalMs: number, battles: number): number {
  if (intervalMs <= 0) return earliest;
  let phases = Math.ceil(intervalMs / MAX_PHASE_GAP_MS);
  // Doubling keeps the phases that earlier battles are in.
  while (phases * BATTLES_PER_PHASE < battles) phases *= 2;
  const gapMs = intervalMs / phases;
  return Math.ceil(earliest / gapMs) * gapMs;
}

/** Runs the tasks of all battles from a single timer. */
export class Scheduler {
  /** Equal times keep their order, so that a battle keeps its place within a phase. */
  private readonly queue = new TinyQueue<QueuedTask>(
    [],
    (a, b) => a.dueAt - b.dueAt || a.order - b.order,
  );
  private taskCount = 0;
  private timer: NodeJS.Timeout | undefined;
  private armedFor = Infinity;
  private wokeAt = -Infinity;
  private isStopped = false;

  get size(): number {
    return this.queue.length;
  }

  at(dueAt: number, run: () => void): ScheduledTask {
    const task = { dueAt, run, order: this.taskCount++ };
    this.queue.push(task);
    this.arm();
    return task;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.isStopped = true;
  }

  private arm(): void {
    const dueAt = Math.max(this.queue.peek()?.dueAt ?? Infinity, this.wokeAt + MIN_SLEEP_MS);
    if (this.isStopped || dueAt >= this.armedFor) return;
    clearTimeout(this.timer);
    this.armedFor = dueAt;
    this.timer = setTimeout(() => this.runDue(), Math.max(0, Math.ceil(dueAt - performance.now())));
  }

  /** Takes only what is due on entry, so a battle that is behind cannot keep the sockets waiting. */
  private runDue(): void {
    const now = performance.now();
    const due: (QueuedTask | undefined)[] = [];
    while ((this.queue.peek()?.dueAt ?? Infinity) <= now) due.push(this.queue.pop());
    // A timer that was set during the work could fire before any I/O is handled.
    this.armedFor = -Infinity;
    // A timer can fire a little early.
    if (due.length > 0) this.wokeAt = now;
    for (const task of due) {
      if (task?.run && performance.now() - now >= MAX_TURN_MS) this.queue.push(task);
      else task?.run?.();
    }
    this.armedFor = Infinity;
    this.arm();
  }
}
