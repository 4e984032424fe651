// What stands behind the fighters. Each drawing has its origin at the middle of its base.
import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import {
  fill,
  line,
  outlined,
  oval,
  part,
  place,
  repeat,
  rod,
  sparkle,
  type Drawing,
} from '../../../art/drawing.ts';
import { noise } from '../../../art/noise.ts';
import { CLOTH, IRON, WOOD } from '../../../art/palette.ts';
import { banner, cloud, distantCastle, mountain } from '../../../art/scenery.ts';
import { fireball } from '../../../art/weapons.ts';

export const WALL = { face: '#54487a', side: '#43396a', top: '#7b6a99', joint: '#372e59' };
export const WALL_HEIGHT = 112;
export const CROWD_WIDTH = 400;
/** Three sections make the back wall. */
const SECTION_WIDTH = 400;
export const SKY_WIDTH = 1000;
export const NIGHT_SKY = '#1d1d47';

const SKY_BANDS = ['#2c2659', '#452f69', '#6a3a73', '#984877', '#c85f72', '#ec8a6a', '#f9b376'];

export const SKY = part(
  SKY_BANDS.map((colour, n) => {
    const top = 330 * 0.77 ** n;
    return fill(`M-500 60V${70 - top}Q0 ${-70 - top} 500 ${70 - top}V60Z`, colour);
  }),
  repeat(22, (n) =>
    sparkle(n * 44 - 470, -190 - 220 * noise(n), 2.5 + 5 * noise(n + 40) ** 2, '#ffe9c4'),
  ),
  fill(oval(0, -22, 88), '#ffe3a355'),
  fill(oval(0, -22, 68), '#ffe9b0'),
  place({ x: -250, y: -178, scale: 0.8 }, cloud('#4a2f6b', '#8a4679')),
  place({ x: 270, y: -140, scale: 0.65 }, cloud('#7a3f75', '#d9766f')),
  [-400, -210, 220, 390].map((x, n) =>
    place({ x, y: 40, scale: n % 3 ? 1.1 : 1.6 }, mountain('#4d3470', '#6d4380')),
  ),
  place({ x: -385, y: 0, scale: 0.8 }, distantCastle('#352a5e', 0)),
  place({ x: 385, y: 0, scale: 0.8, isMirrored: true }, distantCastle('#352a5e', 1)),
);

function spectator(n: number, colour: string): Drawing {
  const flag = at(CLOTH, n % 2)[0];
  const pose = noise(n + 7);
  return place(
    { y: 9 * noise(n), turn: 14 * noise(n + 3) - 7 },
    pose < 0.3 && [line('M10 -12L19 -62', 3, colour), fill('M19 -63l24 12l-27 7Z', flag)],
    pose > 0.62 && line('M-9 -12L-20 -36M9 -12L20 -36', 7, colour),
    fill('M-15 20V-6Q0 -26 15 -6V20Z', colour),
    fill(oval(0, -27, 12), colour),
    fill('M-8 -36A12 12 0 0 1 11 -31Q3 -38 -8 -36Z', '#f9b37699'),
  );
}

/** Two rows, which can jump at different times. */
export const CROWD_ROWS = ['#3d2c62', '#241d47'].map((colour, row) =>
  part(
    repeat(10, (n) =>
      place({ x: n * 40 + row * 20 - 190, y: row * 12 - 14 }, spectator(n + row * 15, colour)),
    ),
  ),
);

const torch = (): Drawing => [
  [46, 30].map((radius) => fill(oval(0, -22, radius), '#ffb45c24')),
  rod('M0 -4V26', 5, WOOD[0]),
  place({ y: 6, scale: 0.8 }, fireball()),
  outlined('M-12 -4H12L7 8H-7Z', IRON[1], 2.8),
];

const masonry = (): Drawing => [
  // A little wider than a section, so that no seam shows between two.
  fill(`M-201 0V${-WALL_HEIGHT}H201V0Z`, WALL.face),
  repeat(21, (n) => {
    const row = n % 3;
    const x = Math.floor(n / 3) * 50 + (row % 2) * 25 - 175;
    const colour = at(['#5f5286', WALL.face, '#4b4072', WALL.face], Math.floor(noise(n) * 4));
    return fill(`M${x} ${-32 * row}h50v-32h-50Z`, colour);
  }),
  repeat(3, (row) => [
    line(`M-200 ${-32 * row}H200`, 2.4, WALL.joint),
    repeat(8, (n) => line(`M${n * 50 + (row % 2) * 25 - 175} ${-32 * row}v-32`, 2.4, WALL.joint)),
  ]),
  fill('M-200 -96H200v9H-200Z', '#1c132944'),
  fill(`M-201 ${-WALL_HEIGHT}H201V-96H-201Z`, WALL.top),
  line(`M-200 ${3 - WALL_HEIGHT}H200`, 3, '#e6a07f'),
  line(`M-200 ${-WALL_HEIGHT}H200M-200 -96H200M-200 0H200`),
];

const gate = (): Drawing => [
  outlined('M-62 0V-62A62 62 0 0 1 62 -62V0Z', WALL.top),
  repeat(7, (n) => place({ y: -62, turn: n * 30 - 90 }, line('M0 -46V-62', 2.4))),
  outlined('M-46 0V-62A46 46 0 0 1 46 -62V0Z', '#191230'),
  line('M-30 -3V-94M-10 -3V-104M10 -3V-104M30 -3V-94M-42 -24H42M-42 -52H42M-39 -80H39', 4, IRON[0]),
];

const GATE_SECTION = part(
  masonry(),
  gate(),
  [-125, 125].map((x) => place({ x, y: -52 }, torch())),
);

const bannerSection = (side: Seat): Drawing =>
  part(
    masonry(),
    [-140, 140].map((x) => place({ x, y: -104, scale: 0.68 }, banner(side))),
    place({ y: -52 }, torch()),
  );

export const BACK_WALL: Drawing = [
  place({ x: -SECTION_WIDTH }, bannerSection(0)),
  place({ x: SECTION_WIDTH }, bannerSection(1)),
  GATE_SECTION,
];
