import { COLOURS, FONT } from './palette.ts';
import type { Point, Projection } from './projection.ts';
import type { Sprites } from './sprites.ts';

export type Context2D = CanvasRenderingContext2D;

/** What every painter needs. The pen draws in the picture's pixels. */
export interface RenderState {
  ctx: Context2D;
  projection: Projection;
  sprites: Sprites;
  clock: number;
  /** Reduced motion: nothing bobs, shakes, flashes or scatters. */
  reducesMotion: boolean;
}

/** Lets `paint` draw in cells of the map. */
export function inMapSpace(
  { ctx, projection }: Pick<RenderState, 'ctx' | 'projection'>,
  paint: () => void,
): void {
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
  { x, y }: Point,
  size: number,
  colour: string,
): void {
  ctx.font = `800 ${Math.round(size)}px ${FONT}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.lineJoin = 'round';
  ctx.lineWidth = size / 4;
  ctx.strokeStyle = COLOURS.well;
  ctx.strokeText(text, x, y);
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}

/** From 0 to 1: looks random, and is the same each time. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
