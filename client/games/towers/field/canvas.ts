import { paintOutlinedText } from '../../../art/text.ts';
import type { Point, Projection } from './projection.ts';
import type { Sprites } from './sprites.ts';

export type Context2D = CanvasRenderingContext2D;

/** What every paint function needs. `ctx` draws in CSS pixels. */
export interface Surface {
  ctx: Context2D;
  projection: Projection;
  sprites: Sprites;
}

export interface RenderState extends Surface {
  clock: number;
  /** Reduced motion: nothing bobs, shakes, flashes or scatters. */
  reducesMotion: boolean;
}

/** Runs `paint` with the context transformed to map cells. */
export function inMapSpace({ ctx, projection }: Surface, paint: () => void): void {
  ctx.save();
  ctx.transform(...projection.matrix);
  paint();
  ctx.restore();
}

export function circle(ctx: Context2D, { x, y }: Point, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

export function line(ctx: Context2D, from: Point, to: Point): void {
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.stroke();
}

export function label(
  ctx: Context2D,
  text: string,
  middle: Point,
  size: number,
  colour: string,
): void {
  ctx.textBaseline = 'middle';
  paintOutlinedText(ctx, text, middle, Math.round(size), colour);
}
