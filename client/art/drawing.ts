// The artwork is data, so that one drawing can be shown as SVG or painted on a canvas.
import { INK, WHITE, type Material } from './palette.ts';

export interface Shape {
  /** SVG path data. */
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
}

export interface Placement {
  x?: number;
  y?: number;
  /** In degrees, clockwise. */
  turn?: number;
  scale?: number;
  isMirrored?: boolean;
}

export interface Group extends Required<Placement> {
  content: Drawing;
}

/** A drawing that a canvas paints once, and copies from then on. */
export interface Part {
  part: Drawing;
}

/** Lists are drawn in order, back to front. `false` draws nothing. */
export type Drawing = Shape | Group | Part | Drawing[] | false;

const OUTLINE = 3.2;

export const fill = (path: string, colour: string): Shape => ({ path, fill: colour });

export const line = (path: string, strokeWidth = OUTLINE, stroke = INK): Shape => ({
  path,
  stroke,
  strokeWidth,
});

export const outlined = (path: string, colour: string, strokeWidth = OUTLINE): Shape => ({
  ...line(path, strokeWidth),
  fill: colour,
});

/** An outlined shape, of which the area `shadow` has the material's darker colour. */
export const shaded = (
  path: string,
  [lit, dark]: Material,
  shadow: string,
  strokeWidth = OUTLINE,
): Drawing => [fill(path, lit), fill(shadow, dark), line(path, strokeWidth)];

/** A thick line with an outline. */
export const rod = (path: string, width: number, colour: string): Drawing => [
  line(path, width + 6),
  line(path, width, colour),
];

export const highlight = (path: string, width = 2.6): Shape => line(path, width, WHITE);

/** The path of an ellipse. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const ball = (
  x: number,
  y: number,
  r: number,
  material: Material,
  strokeWidth = OUTLINE,
): Drawing =>
  shaded(
    oval(x, y, r),
    material,
    `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r * 0.45} 0 0 1 ${-2 * r} 0Z`,
    strokeWidth,
  );

/** A four-pointed star. */
export const sparkle = (x: number, y: number, r: number, colour: string): Shape =>
  fill(
    `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`,
    colour,
  );

/** Scales, turns and then moves a drawing. */
export const place = (
  { x = 0, y = 0, turn = 0, scale = 1, isMirrored = false }: Placement,
  ...content: Drawing[]
): Group => ({ x, y, turn, scale, isMirrored, content });

export const part = (...content: Drawing[]): Part => ({ part: content });

export const repeat = (count: number, draw: (index: number) => Drawing): Drawing =>
  Array.from({ length: count }, (_, index) => draw(index));
