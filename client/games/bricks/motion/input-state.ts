import {
  isFinished,
  isWaiting,
  paddleNear,
  type Board,
} from '../../../../shared/games/bricks/board.ts';
import type { Input } from '../../../../shared/games/bricks/input.ts';
import { KEY_STEP, type Rules } from '../../../../shared/games/bricks/rules.ts';

export type Direction = -1 | 1;

/** A key that is up again sooner than this was a tap, and moves the paddle once. */
const REPEAT_AFTER_MS = 140;

/** What the player's hands ask of the tick that is being drawn. */
export class InputState {
  private pointer: number | null = null;
  private step: Direction | null = null;
  private held: { direction: Direction; since: number }[] = [];
  private wantsLaunch = false;
  private wantsShot = false;

  get usesPointer(): boolean {
    return this.pointer !== null;
  }

  point(cell: number): void {
    this.pointer = Math.round(cell);
  }

  press(direction: Direction, now: number): void {
    this.pointer = null;
    this.step ??= direction;
    this.release(direction);
    this.held.push({ direction, since: now });
  }

  /** Without a heading, every key. */
  release(direction?: Direction): void {
    this.held = this.held.filter((key) => key.direction !== (direction ?? key.direction));
  }

  launch(): void {
    this.wantsLaunch = true;
  }

  shoot(): void {
    this.wantsShot = true;
  }

  repeatKeys(now: number): void {
    const key = this.held.at(-1);
    if (key && now - key.since >= REPEAT_AFTER_MS) this.step ??= key.direction;
  }

  /**
   * Only what would change this board. A key goes as the place that it leads to, since of two
   * presses that the network brings in one tick the rules would drop the second.
   */
  inputFor(board: Board, rules: Rules): Input {
    if (isFinished(board)) return {};
    const aim = paddleNear(
      this.pointer ?? board.paddle + KEY_STEP * (this.step ?? 0),
      board,
      rules,
    );
    const launches = this.wantsLaunch && isWaiting(board);
    const canShoot = board.shots > 0 && (launches || !isWaiting(board));
    return {
      ...(aim !== board.paddle && { aim }),
      ...(launches && { launch: true }),
      ...(this.wantsShot && canShoot && { shoot: true }),
    };
  }

  /** A tick has taken the presses. The pointer and held keys go on. */
  clearPresses(): void {
    this.step = null;
    this.wantsLaunch = false;
    this.wantsShot = false;
  }
}
