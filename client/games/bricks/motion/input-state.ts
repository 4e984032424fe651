import {
  isFinished,
  isWaiting,
  paddleNear,
  type Board,
} from '../../../../shared/games/bricks/board.ts';
import type { Input } from '../../../../shared/games/bricks/input.ts';
import { KEY_STEP, type Rules } from '../../../../shared/games/bricks/rules.ts';

export type Direction = -1 | 1;

/** A key released sooner than this is a tap, and moves the paddle one step. */
const REPEAT_AFTER_MS = 140;

/** The state of the pointer, keys and buttons, from which each tick's input is made. */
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

  /** Without a direction, releases every key. */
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
   * Includes only what would change this board. A key press is sent as a target position, because
   * the rules would drop the second of two presses that reach the server in the same tick.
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

  /** Called once a tick has used the presses. The pointer and held keys stay in effect. */
  clearPresses(): void {
    this.step = null;
    this.wantsLaunch = false;
    this.wantsShot = false;
  }
}
