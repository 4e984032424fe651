import { HEIGHT, WIDTH } from '../../../../shared/games/bricks/field.ts';

/** Scaled so that one unit is one cell, with the origin at the field's top left. */
export type Context2D = CanvasRenderingContext2D;

/** Cells around the field, for its border. PlayerBoard.module.css has the same aspect ratio. */
export const MARGIN = 1;
export const CANVAS_CELLS = { width: WIDTH + 2 * MARGIN, height: HEIGHT + 2 * MARGIN };
export const BALL_RADIUS = 0.36;

/** Text is drawn large and scaled down, since browsers render tiny font sizes badly. */
const FONT_SCALE = 32;

export function clearedContext(canvas: HTMLCanvasElement): Context2D | null {
  const ctx = canvas.getContext('2d');
  const cell = canvas.width / CANVAS_CELLS.width;
  ctx?.setTransform(cell, 0, 0, cell, MARGIN * cell, MARGIN * cell);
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
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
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
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(1 / FONT_SCALE, 1 / FONT_SCALE);
  ctx.font = `800 ${size * FONT_SCALE}px 'Inter Variable', system-ui, sans-serif`;
  ctx.textAlign = 'center';
  ctx.fillText(text, 0, 0.35 * size * FONT_SCALE, maxWidth * FONT_SCALE);
  ctx.restore();
}
