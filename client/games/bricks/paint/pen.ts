import { HEIGHT, WIDTH } from '../../../../shared/games/bricks/field.ts';

/** Draws in cells, from the field's top left. */
export type Pen = CanvasRenderingContext2D;

/** Around the field, for its frames. The board's style sheet has the same proportions. */
export const MARGIN = 1;
export const PICTURE = { width: WIDTH + 2 * MARGIN, height: HEIGHT + 2 * MARGIN };
export const BALL_RADIUS = 0.36;

/** Browsers set type badly at a size of one unit or less. */
const TYPE_SCALE = 32;

export function clearedPen(canvas: HTMLCanvasElement): Pen | null {
  const pen = canvas.getContext('2d');
  const cell = canvas.width / PICTURE.width;
  pen?.setTransform(cell, 0, 0, cell, MARGIN * cell, MARGIN * cell);
  pen?.clearRect(-MARGIN, -MARGIN, PICTURE.width, PICTURE.height + 1);
  return pen;
}

/** Outlines a rounded box around a centre. */
export function box(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  mostWidth = WIDTH,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / TYPE_SCALE, 1 / TYPE_SCALE);
  pen.font = `800 ${size * TYPE_SCALE}px 'Inter Variable', system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.fillText(text, 0, 0.35 * size * TYPE_SCALE, mostWidth * TYPE_SCALE);
  pen.restore();
}
