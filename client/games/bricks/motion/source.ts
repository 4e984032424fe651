import type { Board } from '../../../../shared/games/bricks/board.ts';
import type { Moment } from './moment.ts';

export interface Snapshot {
  tick: number;
  board: Board;
  /** 0 asks for a still. */
  paceMs: number;
  /** Of the player's last input that the board includes. */
  seq: number | null;
  /** What is left of a countdown before play goes on. Infinity while the game is paused. */
  waitMs?: number;
}

/** Turns a board's snapshots into something to draw in every frame. */
export interface Source {
  /** How long the drawn paddle takes to cover most of the way to its place. */
  readonly glideMs: number;
  receive(snapshot: Snapshot, now: number): void;
  /** Null before the first snapshot. */
  momentAt(now: number): Moment | null;
}
