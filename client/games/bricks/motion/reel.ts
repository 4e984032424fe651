import { isWaiting, type Board } from '../../../../shared/games/bricks/board.ts';
import type { Input } from '../../../../shared/games/bricks/input.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { playTick } from '../../../../shared/games/bricks/tick.ts';
import { momentOf, stillOf, type Moment } from './moment.ts';
import { Playhead } from './playhead.ts';
import type { Snapshot, Source } from './source.ts';

/** One tick to draw, and a little more for a snapshot that is late. */
const DELAY_TICKS = 1.4;
const KEPT_TICKS = 8;

/** Views hold no inputs, but they show what an input did. */
const inputBetween = (before: Board, after: Board): Input => ({
  aim: isWaiting(after) && !isWaiting(before) ? before.paddle : after.paddle,
  ...(!isWaiting(after) && { launch: true }),
  ...(after.shots < before.shots && { shoot: true }),
});

/** Somebody else's board, or a replay: drawn just behind the snapshots, so that nothing is guessed. */
export class Reel implements Source {
  glideMs = 0;
  private readonly playhead = new Playhead();
  private snapshots: Snapshot[] = [];

  constructor(private readonly rules: Rules) {}

  receive(snapshot: Snapshot, now: number): void {
    const { tick, paceMs } = snapshot;
    const kept = this.snapshots.filter(
      (each) => each.tick < tick && each.tick >= tick - KEPT_TICKS,
    );
    this.snapshots = [...kept, snapshot];
    this.glideMs = paceMs / 3;
    this.playhead.receive(tick, paceMs, now);
  }

  momentAt(now: number): Moment | null {
    const position = this.playhead.advance(now, -DELAY_TICKS, 0);
    const from = this.snapshots.findLast(({ tick }) => tick <= position);
    const to = this.snapshots.find(({ tick }) => tick > position);
    if (!from || !to) {
      const only = from ?? to;
      return only ? stillOf(only.board) : null;
    }
    const input = inputBetween(from.board, to.board);
    let { board } = from;
    for (let skipped = from.tick + 1; skipped <= position; skipped += 1) {
      board = playTick(board, input, this.rules);
    }
    return momentOf(board, input, this.rules, position % 1);
  }
}
