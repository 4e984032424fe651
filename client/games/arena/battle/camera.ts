import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import { isInReach, ROOM_SIZE, type Cell } from '../../../../shared/games/arena/room.ts';
import { clamp, mix } from '../../../ui/easing.ts';
import type { Size } from '../../../ui/use-size.ts';

/** A place on the floor, in cells. It may lie between two. */
export type Spot = readonly [x: number, y: number];

/** Where the floor meets the wall, on both axes. */
export const FLOOR = { start: 0.5, middle: (ROOM_SIZE - 1) / 2, end: ROOM_SIZE - 1.5 };
/** The width of a cell in the units of the drawings. */
export const CELL_UNITS = 100;

/** Fighters stand at least this many cells apart across the screen, so neither hides the other. */
const MELEE_GAP = 1.45;
/** Beyond melee they stand farther apart, so that a missile has room to fly. */
const MISSILE_GAP = 2;
/** The fewest cells that the screen shows across. */
const MIN_SPAN = 4;
/** The cells from the camera to the nearer fighter. Fewer would make the perspective stronger. */
const DISTANCE = 15;
/** How many cells in front of the nearer fighter are drawn, which reaches past the screen. */
const FOREGROUND = 10;
/** The greatest ratio of a cell's height on the screen to its width. */
const MAX_TILT = 0.6;
/** Where the back wall and the nearer fighter stand, as fractions of the screen's height. */
const WALL_LINE = 0.4;
const FEET_LINE = 0.82;

/** Where fighters on these cells are drawn. In one column, the first seat stands on the left. */
export function spotsOf(cells: BySeat<Cell>): BySeat<Spot> {
  const [[firstX], [secondX]] = cells;
  const gap = isInReach(...cells) ? MELEE_GAP : MISSILE_GAP;
  if (Math.abs(secondX - firstX) >= gap) return cells;
  const inset = gap / 2 + 0.5;
  const middle = clamp((firstX + secondX) / 2, FLOOR.start + inset, FLOOR.end - inset);
  const leftSeat = firstX <= secondX ? 0 : 1;
  return bySeat((seat) => [middle + (seat === leftSeat ? -gap : gap) / 2, cells[seat][1]]);
}

/** What the camera looks at: the middle of the nearer fighter's row, and the cells across it. */
export interface Framing {
  x: number;
  y: number;
  span: number;
}

export function framingOf([a, b]: BySeat<Spot>): Framing {
  const [across, deep] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return {
    x: (a[0] + b[0]) / 2,
    y: Math.max(a[1], b[1]),
    span: Math.max(MIN_SPAN, across * 1.1 + 2.6, MIN_SPAN + Math.min(1, deep / 4)),
  };
}

export const mixFramings = (from: Framing, to: Framing, amount: number): Framing => ({
  x: mix(from.x, to.x, amount),
  y: mix(from.y, to.y, amount),
  span: mix(from.span, to.span, amount),
});

/** A place on the screen, with the pixels for each unit of a drawing that stands there. */
export interface Point {
  x: number;
  y: number;
  scale: number;
}

/** The width that the picture is composed for. A wider screen shows more of the room. */
export const frameSize = ({ width, height }: Size): number => Math.min(width, height * 1.2);

/** The scale of the nearest figure in a close-up. */
export const closestScale = (size: Size): number => frameSize(size) / MIN_SPAN / CELL_UNITS;

/** Shows the room in perspective. It tilts so that the back wall and the sky always stay in view. */
export class Camera {
  private readonly cellWidth: number;
  private readonly feetY: number;
  /** The pixels from the horizon down to `feetY`. */
  private readonly drop: number;

  constructor(
    private readonly framing: Framing,
    readonly size: Size,
  ) {
    this.cellWidth = frameSize(size) / framing.span;
    const wallDepth = 1 - this.nearness(FLOOR.start);
    const floorHeight = (FEET_LINE - WALL_LINE) * size.height;
    this.drop = Math.min(floorHeight / wallDepth, MAX_TILT * DISTANCE * this.cellWidth);
    // Close to the back wall the floor is too short for both lines, so each gives way.
    this.feetY = FEET_LINE * size.height - (floorHeight - this.drop * wallDepth) / 4;
  }

  project([x, y]: Spot): Point {
    const nearness = this.nearness(y);
    return {
      x: this.size.width / 2 + (x - this.framing.x) * this.cellWidth * nearness,
      y: this.feetY - this.drop * (1 - nearness),
      scale: (this.cellWidth * nearness) / CELL_UNITS,
    };
  }

  /** Like `project`, but in a wide view a fighter is drawn larger than life, to stay readable. */
  projectFighter(spot: Spot): Point {
    const point = this.project(spot);
    return { ...point, scale: Math.max(point.scale, 0.58 * closestScale(this.size)) };
  }

  /** Whether a whole fighter on this spot is on the screen, with its name plate. */
  shows(spot: Spot): boolean {
    const { x, y, scale } = this.projectFighter(spot);
    const { width, height } = this.size;
    return x > 60 * scale && x < width - 60 * scale && y > 150 * scale && y < 0.85 * height;
  }

  /** 1 in the nearer fighter's row, and less behind it. */
  private nearness(y: number): number {
    return DISTANCE / (DISTANCE + Math.max(-FOREGROUND, this.framing.y - y));
  }
}
