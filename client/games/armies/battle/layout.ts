import type { Seat } from '../../../../shared/engine/seat.ts';
import { MAX_UNITS } from '../../../../shared/games/armies/rules.ts';
import type { Size } from '../../../ui/use-size.ts';
import type { Curve, Point } from './curve.ts';

/** Where things go on a field of a given size, in pixels. */
export interface Layout {
  isVertical: boolean;
  card: Size;
  /** The top left corner of a card, on a whole pixel so that a canvas can draw exactly over it. */
  place(side: Seat, position: number): Point;
  /** The height of the area that missiles fly in, from the top of the field. */
  flightHeight: number;
  /** The curve of an attack by `side`, from one position to another. */
  flight(side: Seat, from: number, to: number): Curve;
}

/** A card's centre on the main axis. Side 0 is before the middle of the field, side 1 after it. */
const along = (side: Seat, position: number, length: number, pitch: number, gap: number): number =>
  length / 2 + (side === 0 ? -1 : 1) * (gap / 2 + (position + 0.5) * pitch);

/** An attack's relative length: 0 between the two front units, 1 between the two last. */
const span = (from: number, to: number): number => (from + to) / (2 * MAX_UNITS - 2);

function horizontalLayout({ width, height }: Size): Layout {
  const gap = width * 0.035;
  const pitch = (width * 0.96 - gap) / (2 * MAX_UNITS);
  const card = { width: pitch * 0.91, height: Math.max(pitch * 1.6, 124) };
  const top = Math.round(height - card.height - Math.max(28, pitch * 0.32));
  const centre = (side: Seat, position: number): number => along(side, position, width, pitch, gap);
  return {
    isVertical: false,
    card,
    flightHeight: top,
    place: (side, position) => ({ x: Math.round(centre(side, position) - card.width / 2), y: top }),
    flight(side, from, to) {
      const start = { x: centre(side, from), y: top };
      const end = { x: centre(side === 0 ? 1 : 0, to), y: top };
      // The sides fly at different heights, so that mirrored attacks do not hide each other.
      const rise = top * (0.4 + 0.5 * span(from, to)) * (side === 0 ? 1 : 0.86);
      return { start, control: { x: (start.x + end.x) / 2, y: top - 2 * rise }, end };
    },
  };
}

/** Attacks fly down the left margin and up the right one. */
function verticalLayout({ width, height }: Size): Layout {
  const gap = 26;
  const pitch = (height - gap - 8) / (2 * MAX_UNITS);
  const margin = width * 0.125;
  const card = { width: width - 2 * margin, height: pitch - 4 };
  const centre = (side: Seat, position: number): number =>
    along(side, position, height, pitch, gap);
  return {
    isVertical: true,
    card,
    flightHeight: height,
    place: (side, position) => ({
      x: Math.round(margin),
      y: Math.round(centre(side, position) - card.height / 2),
    }),
    flight(side, from, to) {
      const x = side === 0 ? margin : width - margin;
      const start = { x, y: centre(side, from) };
      const end = { x, y: centre(side === 0 ? 1 : 0, to) };
      const swing = margin * (0.25 + 0.5 * span(from, to)) * (side === 0 ? -1 : 1);
      return { start, control: { x: x + 2 * swing, y: (start.y + end.y) / 2 }, end };
    },
  };
}

export const layoutFor = (size: Size): Layout =>
  size.height > size.width * 0.7 ? verticalLayout(size) : horizontalLayout(size);
