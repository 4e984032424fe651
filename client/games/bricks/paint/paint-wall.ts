import type { Board } from '../../../../shared/games/bricks/board.ts';
import {
  CELL,
  centreOf,
  GRID,
  HEIGHT,
  slotsOf,
  WIDTH,
  type Slot,
} from '../../../../shared/games/bricks/field.ts';
import { brickColour, NIGHT, WELL, WHITE, YELLOW } from '../palette.ts';
import { BALL_RADIUS, box, disc, write, type Pen } from './pen.ts';

const GAP = 0.1;

function paintFrames(pen: Pen, sideColour: string): void {
  const frame = (outset: number): void =>
    box(pen, WIDTH / 2, HEIGHT / 2, WIDTH + 2 * outset, HEIGHT + 2 * outset, outset);
  frame(0.82);
  pen.fillStyle = WELL;
  pen.fill();
  pen.strokeStyle = YELLOW;
  pen.lineWidth = 0.22;
  pen.stroke();

  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#1a2048');
  sky.addColorStop(0.7, NIGHT);
  const glow = pen.createRadialGradient(WIDTH / 2, HEIGHT + 12, 8, WIDTH / 2, HEIGHT + 12, 27);
  glow.addColorStop(0, `${sideColour}40`);
  glow.addColorStop(1, `${sideColour}00`);
  // A ball is a point to the rules, so the walls stand back by the size at which it is drawn.
  frame(BALL_RADIUS + 0.05);
  for (const fill of [sky, glow]) {
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.strokeStyle = WHITE;
  pen.lineWidth = 0.1;
  pen.stroke();

  pen.fillStyle = '#ffffff1c';
  for (let x = 2; x < WIDTH; x += 2) for (let y = 2; y < HEIGHT; y += 2) disc(pen, x, y, 0.05);
}

function paintBrick(pen: Pen, slot: Slot, colour: string, letter: string): void {
  const [across, down] = centreOf(slot);
  const [x, y] = [across / CELL, down / CELL];
  const sheen = pen.createLinearGradient(0, y - 0.5, 0, y + 0.5);
  sheen.addColorStop(0, '#ffffff70');
  sheen.addColorStop(0.4, '#ffffff00');
  sheen.addColorStop(1, '#00000030');
  box(pen, x, y, GRID.brickWidth - GAP, 1 - GAP, 0.16);
  for (const fill of [colour, sheen]) {
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.fillStyle = NIGHT;
  write(pen, letter, x, y - 0.02, 0.78, 1.3);
  // Apart from the letter, so that a right-to-left one cannot turn them around.
  pen.fillStyle = `${NIGHT}99`;
  write(pen, '[', x - 0.85, y - 0.04, 0.66);
  write(pen, ']', x + 0.85, y - 0.04, 0.66);
}

/** What changes only when a brick goes. */
export function paintWall(
  pen: Pen,
  { bricks, level }: Board,
  sideColour: string,
  letterOn: (slot: Slot) => string,
): void {
  paintFrames(pen, sideColour);
  for (const slot of slotsOf(bricks))
    paintBrick(pen, slot, brickColour(slot.row, level), letterOn(slot));
}
