import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { PartPainter } from '../../../art/canvas.ts';
import { part, place } from '../../../art/drawing.ts';
import { noise } from '../../../art/noise.ts';
import { CLOTH } from '../../../art/palette.ts';
import { stone, tuft } from '../../../art/scenery.ts';
import { FLOOR, type Camera, type Point, type Spot } from './camera.ts';

type Context = CanvasRenderingContext2D;

const { start: START, middle: MIDDLE, end: END } = FLOOR;
const CELLS = END - START;
const FLAGSTONES = ['#81645f', '#7a5e5c', '#886a62'];
const RING_POINTS = 48;

const rectangle = (left: number, top: number, right: number, bottom: number): Spot[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

const circle = ([x, y]: Spot, radius: number): Spot[] =>
  Array.from({ length: RING_POINTS }, (_, n) => {
    const angle = (2 * Math.PI * n) / RING_POINTS;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

const TILES = Array.from({ length: CELLS * CELLS }, (_, n) => {
  const [x, y] = [START + (n % CELLS), START + Math.floor(n / CELLS)];
  const colour = at(FLAGSTONES, Math.floor(noise(n) * FLAGSTONES.length));
  return { colour, corners: rectangle(x + 0.02, y + 0.03, x + 0.98, y + 0.97) };
});

const LITTER_PARTS = [part(tuft('#55705c')), part(tuft('#496357')), part(stone())];
/** Grass and stones, on the corners of cells, where no fighter stands. */
const LITTER = Array.from({ length: 27 }, (_, n) => {
  const corner = (seed: number): number => START + 1 + Math.floor(noise(seed) * (CELLS - 1));
  return { spot: [corner(n + 200), corner(n + 300)] as const, drawing: at(LITTER_PARTS, n % 3) };
});

export function trace(ctx: Context, points: Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  ctx.closePath();
}

function traceOnFloor(ctx: Context, camera: Camera, spots: Spot[]): void {
  trace(
    ctx,
    spots.map((spot) => camera.project(spot)),
  );
}

function fillOnFloor(ctx: Context, camera: Camera, spots: Spot[], colour: string): void {
  traceOnFloor(ctx, camera, spots);
  ctx.fillStyle = colour;
  ctx.fill();
}

export function paintFloor(ctx: Context, painter: PartPainter, camera: Camera): void {
  fillOnFloor(ctx, camera, rectangle(START, START, END, END), '#64505a');
  for (const { corners, colour } of TILES) fillOnFloor(ctx, camera, corners, colour);
  for (const radius of [5, 3.2, 1.4])
    fillOnFloor(ctx, camera, circle([MIDDLE, MIDDLE], radius), '#ffc8781f');
  fillOnFloor(ctx, camera, rectangle(START, START, END, START + 0.7), '#1c132947');
  for (const { spot, drawing } of LITTER) {
    const point = camera.project(spot);
    painter.paint(ctx, place({ ...point, scale: point.scale * 0.6 }, drawing));
  }
}

export interface Ring {
  seat: Seat;
  centre: Spot;
  radius: number;
  isDashed: boolean;
}

/** A weapon's range, which ends where the floor does. */
export function paintRing(
  ctx: Context,
  camera: Camera,
  { seat, centre, radius, isDashed }: Ring,
): void {
  const { scale } = camera.projectFighter(centre);
  const [colour] = CLOTH[seat];
  ctx.save();
  traceOnFloor(ctx, camera, rectangle(START, START, END, END));
  ctx.clip();
  fillOnFloor(ctx, camera, circle(centre, radius), `${colour}0a`);
  ctx.setLineDash(isDashed ? [12 * scale, 10 * scale] : []);
  ctx.strokeStyle = `${colour}cc`;
  ctx.lineWidth = 3 * scale;
  ctx.stroke();
  ctx.restore();
}
