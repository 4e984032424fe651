import { at } from '../../engine/at.ts';
import { CELL, clamp, SPIRAL, WIDTH, type Bricks } from './field.ts';
import type { Kit } from './kit.ts';
import { MAX_BALLS, type Rules } from './rules.ts';

export type Ball = readonly [x: number, y: number, dx: number, dy: number];
export type CapsuleKind = '$' | 'W';
export type Capsule = readonly [x: number, y: number, kind: CapsuleKind];
export type Boss = readonly [x: number, y: number, heading: -1 | 1];

/**
 * One player's game, as plain JSON, so that a browser can play on from a view. A tick works on a
 * shallow copy, and so replaces the lists instead of changing them.
 */
export interface Board {
  /** `cleared` is like `waiting`, but at the start of levels 2 and 3. */
  phase: 'waiting' | 'cleared' | 'playing' | 'lost' | 'won';
  level: number;
  lives: number;
  score: number;
  shots: number;
  /** The paddle's centre, in cells. */
  paddle: number;
  /** The paddle's width in cells, when not widened. */
  width: number;
  /** Ticks left of the wide paddle. */
  wide: number;
  waited: number;
  /** Ticks of play in this level. */
  clock: number;
  /** Bricks that balls have destroyed in this level. */
  broken: number;
  bricks: Bricks;
  /** Oldest first. */
  balls: readonly Ball[];
  capsules: readonly Capsule[];
  boss: Boss | null;
}

export const NEW_LIFE = { paddle: WIDTH / 2, wide: 0, waited: 0, balls: [], capsules: [] };
export const NEW_LEVEL = { ...NEW_LIFE, clock: 0, broken: 0, bricks: SPIRAL, boss: null };

export const newBoard = (rules: Rules, kit: Kit | null): Board => ({
  phase: 'waiting',
  level: 1,
  lives: rules.lives,
  score: 0,
  shots: rules.shots[kit === 'ammo' ? kit : 'normal'],
  width: rules.widths[kit === 'reach' ? kit : 'normal'],
  ...NEW_LEVEL,
});

export const isWaiting = ({ phase }: Board): boolean => phase === 'waiting' || phase === 'cleared';

export const isFinished = ({ phase }: Board): boolean => phase === 'lost' || phase === 'won';

export const levelsCleared = ({ phase, level }: Board): number =>
  phase === 'won' ? level : level - 1;

export const speedOf = ({ level }: Board, rules: Rules): number => at(rules.speeds, level - 1);

/** In cells. */
export const halfWidthOf = ({ wide, width }: Board, rules: Rules): number =>
  (wide > 0 ? rules.widths.wide : width) / 2;

/** The nearest centre that keeps the paddle in the field. */
export function paddleNear(cell: number, board: Board, rules: Rules): number {
  const half = halfWidthOf(board, rules);
  return clamp(cell, half, WIDTH - half);
}

export const isOverPaddle = (x: number, board: Board, rules: Rules): boolean =>
  Math.abs(x - board.paddle * CELL) <= halfWidthOf(board, rules) * CELL;

export function addBalls(board: Board, balls: Ball[]): void {
  board.balls = [...board.balls, ...balls].slice(0, MAX_BALLS);
}
