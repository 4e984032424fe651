import { INK } from './palette.ts';

/** The same as `--font-text` in `ui/tokens.css`. */
const FONT = "'Inter Variable', system-ui, sans-serif";

export function setFont(ctx: CanvasRenderingContext2D, weight: number, size: number): void {
  ctx.font = `${weight} ${size}px ${FONT}`;
  ctx.textAlign = 'center';
}

/** Heavy text with the artwork's outline, centred on `x`. */
export function paintOutlinedText(
  ctx: CanvasRenderingContext2D,
  text: string,
  { x, y }: { x: number; y: number },
  size: number,
  colour: string,
): void {
  setFont(ctx, 900, size);
  ctx.lineJoin = 'round';
  ctx.lineWidth = size / 3.6;
  ctx.strokeStyle = INK;
  ctx.strokeText(text, x, y);
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}
