import type { Board } from '../../../../shared/games/bricks/board.ts';
import type { Frame } from './frame.ts';

export interface Snapshot {
  tick: number;
  board: Board;
  /** 0 asks for a still. */
  tickMs: number;
  /** Of the player's last input that the board includes. */
  seq: number | null;
  /** What is left of a countdown before play goes on. Infinity while the game is paused. */
  waitMs?: number;
}

/** Turns a board's snapshots into something to draw in every frame. */
export interface FrameSource {
  /** How long the drawn paddle takes to cover most of the way to its place. */
  readonly smoothingMs: number;
  receive(snapshot: Snapshot, now: number): void;
  /** Null before the first snapshot. */
  frameAt(now: number): Frame | null;
}
