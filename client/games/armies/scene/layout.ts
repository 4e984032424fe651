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
  /** The scale of the front units, which are the largest. */
  scale: number;
  plateWidth: number;
  horizon: number;
  /** All that moves stays between these heights. */
  ceiling: number;
  floor: number;
  spot: (side: Seat, rank: number) => Spot;
}

export interface Space extends Size {
  /** The pixels at the top that the figures must leave free. */
  top: number;
  hasPlates: boolean;
  /** The size of the larger army. */
  units: number;
}

/** With the pixels below the front units' feet. */
type Room = Space & { bottom: number };

/** In the units of a drawing: a figure with a tall hat, and the half of it on one side of its feet. */
const FIGURE_HEIGHT = 155;
const HALF_WIDTH = 76;

const mirrored = (width: number, side: Seat, fromCentre: number): number =>
  width / 2 + (side === 0 ? -fromCentre : fromCentre);

/** Every second unit stands further back, so that the name plates have room. */
function lines({ width, height, top, bottom, units }: Room): Layout {
  const [front, gap, farScale] = [74, 110, 0.86];
  const halfField = front + gap * (units - 1) + HALF_WIDTH;
  const room = height - top - bottom;
  const scale = Math.min(width / 2 / halfField, room / (FIGURE_HEIGHT * farScale + 84));
  const depth = Math.min(116 * scale, room - FIGURE_HEIGHT * farScale * scale);
  // Each front unit needs a finger's width.
  const frontX = Math.max(23, front * scale);
  const plateWidth = Math.min(Math.max(62, 94 * scale), 2 * frontX - 1);
  const rear = width / 2 - Math.max(HALF_WIDTH * scale, plateWidth / 2 + 1);
  const step = Math.min(1.35 * gap * scale, (rear - frontX) / (units - 1));
  const sky = room - depth - FIGURE_HEIGHT * farScale * scale;
  const ground = height - bottom - Math.min(sky * 0.2, 40 * scale);
  const horizon = ground - depth - 62 * scale;
  return {
    kind: 'lines',
    width,
    height,
    scale,
    plateWidth,
    horizon,
    ceiling: Math.max(0, horizon - 150 * scale),
    floor: Math.min(height, ground + 20 * scale),
    spot: (side, rank) => ({
      x: mirrored(width, side, frontX + step * rank),
      y: rank % 2 === 0 ? ground : ground - depth,
      scale: rank % 2 === 0 ? scale : scale * farScale,
    }),
  };
}

/** Each rank's distance from the middle, its steps back from the front, and its size. */
const COLUMN = [
  { x: 62, steps: 0, scale: 1 },
  { x: 163, steps: 1.1, scale: 0.78 },
  { x: 76, steps: 2.1, scale: 0.72 },
  { x: 168, steps: 3, scale: 0.66 },
  { x: 84, steps: 3.85, scale: 0.62 },
];
const COLUMNS_WIDTH = 460;
/** With less room than this, name plates would cover the figures in a column. */
const MIN_PIXELS_A_RANK = 52;

/** The front units are nearest and largest, and each army's ranks wind back towards the horizon. */
function columns({ width, height, top, bottom, units }: Room): Layout {
  const last = at(COLUMN, units - 1);
  const lastHeight = FIGURE_HEIGHT * last.scale;
  const room = height - top - bottom;
  const scale = Math.min(width / COLUMNS_WIDTH, room / (lastHeight + 96 * last.steps));
  const widthScale = Math.min(width / COLUMNS_WIDTH, scale * 1.35);
  const mostStep = (room - lastHeight * scale) / last.steps;
  const step = Math.min(mostStep, Math.max(102 * scale, mostStep * 0.85), 130 * scale);
  const ground = height - bottom;
  const horizon = ground - step * last.steps - 40 * scale;
  return {
    kind: 'columns',
    width,
    height,
    scale,
    plateWidth: Math.max(64, 86 * widthScale),
    horizon,
    ceiling: Math.max(0, horizon - 100 * scale),
    floor: Math.min(height, ground + 20 * scale),
    spot: (side, rank) => ({
      x: mirrored(width, side, at(COLUMN, rank).x * widthScale),
      y: ground - step * at(COLUMN, rank).steps,
      scale: scale * at(COLUMN, rank).scale,
    }),
  };
}

/** Chooses the arrangement in which the figures are largest. */
export function layoutFor(space: Space): Layout {
  // A duel would otherwise fill the screen with two faces.
  const units = Math.max(3, space.units);
  const arrange = (kind: (room: Room) => Layout): Layout => {
    // The labels grow with the figures, so their height comes from a layout without them.
    const { plateWidth, scale } = kind({ ...space, units, bottom: 0 });
    const bottom = space.hasPlates ? Math.max(38, 0.48 * plateWidth) : Math.max(8, 30 * scale);
    return kind({ ...space, units, bottom });
  };
  const [wide, tall] = [arrange(lines), arrange(columns)];
  const fitsColumns = space.height - space.top >= MIN_PIXELS_A_RANK * units;
  return fitsColumns && tall.scale * 0.75 > wide.scale ? tall : wide;
}

/** The same layout on a canvas with `ratio` pixels for each of the page's. */
export const inPixels = (layout: Layout, ratio: number): Layout => ({
  kind: layout.kind,
  width: Math.round(layout.width * ratio),
  height: Math.round(layout.height * ratio),
  scale: layout.scale * ratio,
  plateWidth: layout.plateWidth * ratio,
  horizon: layout.horizon * ratio,
  ceiling: Math.round(layout.ceiling * ratio),
  floor: Math.round(layout.floor * ratio),
  spot(side, rank) {
    const { x, y, scale } = layout.spot(side, rank);
    return { x: x * ratio, y: y * ratio, scale: scale * ratio };
  },
});
