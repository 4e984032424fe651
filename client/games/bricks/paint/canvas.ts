import { HEIGHT, WIDTH } from '../../../../shared/games/bricks/field.ts';
import { setFont } from '../../../art/text.ts';

/** Scaled so that one unit is one cell, with the origin at the field's top left. Cells need not be square. */
export type Context2D = CanvasRenderingContext2D;

/** Cells around the field, for its border. PlayerBoard.module.css counts them too. */
export const MARGIN = 1;
export const CANVAS_CELLS = { width: WIDTH + 2 * MARGIN, height: HEIGHT + 2 * MARGIN };
export const BALL_RADIUS = 0.36;

/** Text is drawn large and scaled down, since browsers render tiny font sizes badly. */
const FONT_SCALE = 32;

const cellSizeOf = ({ width, height }: HTMLCanvasElement): [across: number, down: number] => [
  width / CANVAS_CELLS.width,
  height / CANVAS_CELLS.height,
];

/** Widening by this and flattening by as much keeps a ball round, and its area, in stretched cells. */
function correctionOf({ canvas }: Context2D): number {
  const [across, down] = cellSizeOf(canvas);
  return Math.sqrt(down / across);
}

export function clearedContext(canvas: HTMLCanvasElement): Context2D | null {
  const ctx = canvas.getContext('2d');
  const [across, down] = cellSizeOf(canvas);
  ctx?.setTransform(across, 0, 0, down, MARGIN * across, MARGIN * down);
  ctx?.clearRect(-MARGIN, -MARGIN, CANVAS_CELLS.width, CANVAS_CELLS.height + 1);
  return ctx;
}

/** Starts the path of a rounded rectangle centred on (x, y). */
export function box(
  ctx: Context2D,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

export function disc(ctx: Context2D, x: number, y: number, radius: number): void {
  const correction = correctionOf(ctx);
  ctx.beginPath();
  ctx.ellipse(x, y, radius * correction, radius / correction, 0, 0, 2 * Math.PI);
  ctx.fill();
}

export function paintText(
  ctx: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  maxWidth = WIDTH,
): void {
  const correction = correctionOf(ctx);
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(correction / FONT_SCALE, 1 / correction / FONT_SCALE);
  setFont(ctx, 800, size * FONT_SCALE);
  ctx.fillText(text, 0, 0.35 * size * FONT_SCALE, (maxWidth * FONT_SCALE) / correction);
  ctx.restore();
}
