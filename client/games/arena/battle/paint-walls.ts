import { at } from '../../../../shared/engine/at.ts';
import type { PartPainter } from '../../../art/canvas.ts';
import { place, type Drawing } from '../../../art/drawing.ts';
import { INK } from '../../../art/palette.ts';
import { mix } from '../../../ui/easing.ts';
import {
  BACK_WALL,
  CROWD_ROWS,
  CROWD_WIDTH,
  NIGHT_SKY,
  SKY,
  SKY_WIDTH,
  WALL,
  WALL_HEIGHT,
} from '../figures/backdrop.ts';
import { CELL_UNITS, FLOOR, type Camera, type Point, type Spot } from './camera.ts';
import { trace } from './paint-floor.ts';

type Context = CanvasRenderingContext2D;

const { start: START, middle: MIDDLE, end: END } = FLOOR;
const STANDS_COLOUR = '#1b1636';
const BLOCK_ROWS = 3;
/** These three are in cells. */
const WALL_THICKNESS = 0.35;
const CROWD_CELLS = CROWD_WIDTH / CELL_UNITS;
const SEAT_ROW_DEPTH = 0.9;

/** The point `height` units above a spot on the floor. */
function above(camera: Camera, x: number, y: number, height: number): Point {
  const point = camera.project([x, y]);
  return { ...point, y: point.y - height * point.scale };
}

/** A row of spectators, from `x` to one edge of the screen. */
function crowdRow(
  camera: Camera,
  row: number,
  [x, y]: Spot,
  direction: number,
  height: number,
): Drawing {
  const groups: Drawing[] = [];
  for (let edge = x; ; edge += direction * CROWD_CELLS) {
    const edgeX = camera.project([edge, y]).x;
    if (direction < 0 ? edgeX < 0 : edgeX > camera.size.width) return groups;
    const middle = above(camera, edge + (direction * CROWD_CELLS) / 2, y, height);
    groups.push(place(middle, at(CROWD_ROWS, row % CROWD_ROWS.length)));
  }
}

/** `excitement`, from 0 to 1, lifts the crowd off its seats. */
const seatHeight = (row: number, excitement: number): number =>
  WALL_HEIGHT + excitement * (6 + 7 * (row % 2));

/** The sky, the back wall and the crowd behind it. */
export function paintBackdrop(
  ctx: Context,
  painter: PartPainter,
  camera: Camera,
  excitement: number,
): void {
  const { width, height } = camera.size;
  const skyline = above(camera, MIDDLE, START, WALL_HEIGHT + 26);
  ctx.fillStyle = NIGHT_SKY;
  ctx.fillRect(0, 0, width, height);
  const sky = {
    x: mix(width / 2, skyline.x, 0.04),
    y: skyline.y,
    scale: (1.12 * width) / SKY_WIDTH,
  };
  painter.paint(ctx, place(sky, SKY));
  ctx.fillStyle = STANDS_COLOUR;
  ctx.fillRect(0, above(camera, MIDDLE, START, WALL_HEIGHT).y, width, height);
  for (const row of [0, 1]) {
    for (const direction of [-1, 1])
      painter.paint(
        ctx,
        crowdRow(camera, row, [MIDDLE, START], direction, seatHeight(row, excitement)),
      );
  }
  painter.paint(ctx, place(camera.project([MIDDLE, START]), BACK_WALL));
}

function paintFace(ctx: Context, corners: Point[], colour: string, outline: string): void {
  trace(ctx, corners);
  ctx.fillStyle = colour;
  ctx.strokeStyle = outline;
  ctx.fill();
  ctx.stroke();
}

/** The wall on the left (-1) or the right (1), and the crowd behind it. */
export function paintSideWall(
  ctx: Context,
  painter: PartPainter,
  camera: Camera,
  direction: number,
  excitement: number,
): void {
  const x = direction < 0 ? START : END;
  const outer = x + direction * WALL_THICKNESS;
  for (let row = 0; row * SEAT_ROW_DEPTH < END - START; row += 1) {
    const seats: Spot = [outer + direction * 0.1, START + (row + 0.6) * SEAT_ROW_DEPTH];
    painter.paint(ctx, crowdRow(camera, row, seats, direction, seatHeight(row, excitement) - 12));
  }

  ctx.lineWidth = 2.6 * camera.project([x, START]).scale;
  for (let row = 0; row < BLOCK_ROWS; row += 1) {
    const [low, high] = [(row * WALL_HEIGHT) / BLOCK_ROWS, ((row + 1) * WALL_HEIGHT) / BLOCK_ROWS];
    for (let y = START - (row % 2) / 2; y < END; y += 1) {
      const [far, near] = [Math.max(START, y), Math.min(END, y + 1)];
      const block = [
        above(camera, x, far, low),
        above(camera, x, near, low),
        above(camera, x, near, high),
        above(camera, x, far, high),
      ];
      paintFace(ctx, block, WALL.side, WALL.joint);
    }
  }
  const across = (y: number, height: number): Point[] =>
    [x, outer].map((each) => above(camera, each, y, height));
  const nearEdge = across(END, WALL_HEIGHT).reverse();
  paintFace(ctx, [...across(START, WALL_HEIGHT), ...nearEdge], WALL.top, INK);
  paintFace(ctx, [...across(END, 0), ...nearEdge], WALL.face, INK);
}

/** The spectators on the camera's side. Their wall is left out, as it would hide the fighters. */
export function paintFrontRow(
  ctx: Context,
  painter: PartPainter,
  camera: Camera,
  excitement: number,
): void {
  const height = seatHeight(0, excitement) - WALL_HEIGHT - 30;
  for (const direction of [-1, 1])
    painter.paint(ctx, crowdRow(camera, 0, [MIDDLE, END + 0.8], direction, height));
}
