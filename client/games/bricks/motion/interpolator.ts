import { isWaiting, type Board } from '../../../../shared/games/bricks/board.ts';
import type { Input } from '../../../../shared/games/bricks/input.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { playTick } from '../../../../shared/games/bricks/tick.ts';
import { interpolateTick, stillFrame, type Frame } from './frame.ts';
import { TickClock } from './tick-clock.ts';
import type { Snapshot, FrameSource } from './frame-source.ts';

/** One tick to interpolate over, plus a margin for a late snapshot. */
const DELAY_TICKS = 1.4;
const BUFFERED_TICKS = 8;

/** Snapshots do not include inputs, so this infers one from two successive boards. */
const inputBetween = (before: Board, after: Board): Input => ({
  aim: isWaiting(after) && !isWaiting(before) ? before.paddle : after.paddle,
  ...(!isWaiting(after) && { launch: true }),
  ...(after.shots < before.shots && { shoot: true }),
});

/** Draws another player's board or a replay by interpolating, slightly behind the snapshots. */
export class Interpolator implements FrameSource {
  smoothingMs = 0;
  private readonly tickClock = new TickClock();
  private snapshots: Snapshot[] = [];

  constructor(private readonly rules: Rules) {}

  receive(snapshot: Snapshot, now: number): void {
    const { tick, tickMs } = snapshot;
    const kept = this.snapshots.filter(
      (each) => each.tick < tick && each.tick >= tick - BUFFERED_TICKS,
    );
    this.snapshots = [...kept, snapshot];
    this.smoothingMs = tickMs / 3;
    this.tickClock.receive(tick, tickMs, now);
  }

  frameAt(now: number): Frame | null {
    const position = this.tickClock.advance(now, -DELAY_TICKS, 0);
    const from = this.snapshots.findLast(({ tick }) => tick <= position);
    const to = this.snapshots.find(({ tick }) => tick > position);
    if (!from || !to) {
      const only = from ?? to;
      return only ? stillFrame(only.board) : null;
    }
    const input = inputBetween(from.board, to.board);
    let { board } = from;
    for (let skipped = from.tick + 1; skipped <= position; skipped += 1) {
      board = playTick(board, input, this.rules);
    }
    return interpolateTick(board, input, this.rules, position % 1);
  }
}
