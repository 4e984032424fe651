import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Size } from '../../../ui/use-size.ts';

export interface Point {
  x: number;
  y: number;
}

/** Where a figure's feet are, and the pixels for each unit of its drawing. */
export interface Spot extends Point {
  scale: number;
}

/** A point on a figure, given in the units of its drawing. */
export const pointOf = ({ x, y, scale }: Spot, side: Seat, forward: number, up: number): Point => ({
  x: x + (side === 0 ? forward : -forward) * scale,
  y: y - up * scale,
});

export interface Layout extends Size {
  /** Two lines that meet in the middle, or two columns that come down the field to meet. */
  kind: 'lines' | 'columns';
  /** That of the front units. */
  scale: number;
  plateWidth: number;
  horizon: number;
  /** Nothing that moves goes above this height. */
  ceiling: number;
  spot: (side: Seat, rank: number) => Spot;
}

export interface Space extends Size {
  /** Pixels that the figures must leave free above and below them. */
  top: number;
  bottom: number;
  /** The size of the larger army. */
  units: number;
}

/** In the units of a drawing: a figure with a tall hat, and the half of it on one side of its feet. */
const FIGURE_HEIGHT = 155;
const HALF_WIDTH = 66;

const mirrored = (width: number, side: Seat, fromCentre: number): number =>
  width / 2 + (side === 0 ? -fromCentre : fromCentre);

/** Every second unit stands further back, so that the name plates have room. */
function lines({ width, height, top, bottom, units }: Space): Layout {
  const [front, gap, farScale] = [74, 104, 0.86];
  const halfField = front + gap * (units - 1) + HALF_WIDTH;
  const room = height - top - bottom;
  const scale = Math.min(width / 2 / halfField, room / (FIGURE_HEIGHT * farScale + 78));
  const depth = Math.min(104 * scale, room - FIGURE_HEIGHT * farScale * scale);
  const step = Math.min(
    1.35 * gap * scale,
    (width / 2 - (front + HALF_WIDTH) * scale) / (units - 1),
  );
  const sky = room - depth - FIGURE_HEIGHT * farScale * scale;
  const ground = height - bottom - Math.min(sky * 0.2, 40 * scale);
  const horizon = ground - depth - 62 * scale;
  return {
    kind: 'lines',
    width,
    height,
    scale,
    plateWidth: Math.max(64, 100 * scale),
    horizon,
    ceiling: Math.max(0, horizon - 215 * scale),
    spot: (side, rank) => ({
      x: mirrored(width, side, front * scale + step * rank),
      y: rank % 2 === 0 ? ground : ground - depth,
      scale: rank % 2 === 0 ? scale : scale * farScale,
    }),
  };
}

/** Each rank's distance from the middle, and its size. */
const COLUMN = [
  { x: 62, scale: 1 },
  { x: 150, scale: 0.86 },
  { x: 82, scale: 0.8 },
  { x: 166, scale: 0.74 },
  { x: 100, scale: 0.68 },
];

/** The front units are nearest and largest, and each army's ranks wind back towards the horizon. */
function columns({ width, height, top, bottom, units }: Space): Layout {
  const lastHeight = FIGURE_HEIGHT * at(COLUMN, units - 1).scale;
  const room = height - top - bottom;
  const scale = Math.min(width / 440, room / (lastHeight + 80 * (units - 1)));
  const widthScale = Math.min(width / 440, scale * 1.3);
  const mostStep = (room - lastHeight * scale) / (units - 1);
  const step = Math.min(mostStep, Math.max(84 * scale, mostStep * 0.8), 118 * scale);
  const ground = height - bottom;
  const horizon = ground - step * (units - 1) - 50 * scale;
  return {
    kind: 'columns',
    width,
    height,
    scale,
    plateWidth: Math.max(64, 88 * widthScale),
    horizon,
    ceiling: Math.max(0, horizon - 130 * scale),
    spot: (side, rank) => ({
      x: mirrored(width, side, at(COLUMN, rank).x * widthScale),
      y: ground - step * rank,
      scale: scale * at(COLUMN, rank).scale,
    }),
  };
}

/** Chooses the arrangement in which the figures are largest. */
export function layoutFor(space: Space): Layout {
  // A duel would otherwise fill the screen with two faces.
  const roomy = { ...space, units: Math.max(3, space.units) };
  const [wide, tall] = [lines(roomy), columns(roomy)];
  return tall.scale * 0.85 > wide.scale ? tall : wide;
}

/** The same layout on a canvas with `ratio` pixels for each of the page's. */
export const inPixels = (layout: Layout, ratio: number): Layout => ({
  kind: layout.kind,
  width: Math.round(layout.width * ratio),
  height: Math.round(layout.height * ratio),
  scale: layout.scale * ratio,
  plateWidth: layout.plateWidth * ratio,
  horizon: layout.horizon * ratio,
  ceiling: Math.round(Math.round(layout.ceiling) * ratio),
  spot(side, rank) {
    const { x, y, scale } = layout.spot(side, rank);
    return { x: x * ratio, y: y * ratio, scale: scale * ratio };
  },
});
