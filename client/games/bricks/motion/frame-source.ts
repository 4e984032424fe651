import type { Board } from '../../../../shared/games/bricks/board.ts';
import type { Frame } from './frame.ts';

export interface Snapshot {
  tick: number;
  board: Board;
  /** The length of a tick. 0 means a still picture. */
  tickMs: number;
  /** The sequence number of the player's last input that this board includes. */
  seq: number | null;
  /** The time until play resumes after a countdown. Infinity while the game is paused. */
  waitMs?: number;
}

/** Turns the server's snapshots of a board into animation frames. */
export interface FrameSource {
  /** The time constant with which the drawn paddle eases towards its real position. */
  readonly smoothingMs: number;
  receive(snapshot: Snapshot, now: number): void;
  /** Null before the first snapshot. */
  frameAt(now: number): Frame | null;
}
