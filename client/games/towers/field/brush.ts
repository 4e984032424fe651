import { COLOURS, FONT } from './palette.ts';
import type { Point, Projection } from './projection.ts';
import type { Sprites } from './sprites.ts';

export type Pen = CanvasRenderingContext2D;

/** What every painter needs. The pen draws in the picture's pixels. */
export interface Brush {
  pen: Pen;
  projection: Projection;
  sprites: Sprites;
  clock: number;
  /** Reduced motion: nothing bobs, shakes, flashes or scatters. */
  isCalm: boolean;
}

/** Lets `paint` draw in cells of the map. */
export function onMap(
  { pen, projection }: Pick<Brush, 'pen' | 'projection'>,
  paint: () => void,
): void {
  pen.save();
  pen.transform(...projection.matrix);
  paint();
  pen.restore();
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

export function line(pen: Pen, from: Point, to: Point): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.stroke();
}

export function label(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  pen.font = `800 ${Math.round(size)}px ${FONT}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4;
  pen.strokeStyle = COLOURS.well;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** From 0 to 1: looks random, and is the same each time. */
export const scatter = (seed: number): number =>
  Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
