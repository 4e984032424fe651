// Buildings stand on the origin. The first side builds battlements under a sun, and the second
// pointed roofs under a moon, so that they differ by more than colour.
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import {
  fill,
  line,
  outlined,
  oval,
  place,
  rod,
  shaded,
  type Drawing,
} from '../../../art/drawing.ts';
import { SHADOW_COLOUR } from '../../../art/figure.ts';
import { CLOTH, GOLD, INK, STONE, WOOD, type Material } from '../../../art/palette.ts';
import { banner } from '../../../art/scenery.ts';

export type Building = Pick<TowerSite, 'seat' | 'place'>;

/** A side tower, which covers four cells, is drawn this many units wide for each. */
export const UNITS_PER_CELL = 34;

const RUBBLE: Material = ['#bdb5c0', '#878096'];

const flag = (seat: Seat): Drawing => [
  shaded('M0 -34q16 -5 34 7q-16 9 -34 12Z', CLOTH[seat], 'M0 -24L34 -27q-16 9 -34 12Z', 2.8),
  rod('M0 0V-35', 1.6, GOLD[0]),
];

const litWindow = (x: number, y: number): Drawing =>
  outlined(`M${x - 6} ${y}v-12q6 -11 12 0v12Z`, '#ffd98a', 2.6);

const bricks = (x: number, y: number, colour = STONE[1]): Drawing =>
  line(`M${x} ${y}h16m-8 0v8m-12 0h18`, 2.2, colour);

/** A round wall, `half` units to each side. */
const wall = (half: number, height: number): Drawing =>
  shaded(
    `M${-half + 4} ${-height}L${-half} -6Q0 10 ${half} -6L${half - 4} ${-height}Z`,
    STONE,
    `M${-half + 4} ${-height}L${-half} -6L${-half * 0.55} -1V${14 - height}H${half - 4}V${-height}Z`,
    3.6,
  );

/** The top of a tower whose wall is 46 units to each side. */
function roof(seat: Seat, hasFlag: boolean): Drawing {
  const cloth = CLOTH[seat];
  if (seat === 1) {
    return [
      hasFlag && place({ y: -54, scale: 0.85, isMirrored: true }, flag(seat)),
      shaded(
        'M-58 0Q-20 -22 0 -60Q20 -22 58 0Q0 20 -58 0Z',
        cloth,
        'M-58 0Q-20 -22 0 -60Q-10 -18 -26 8Z',
        3.6,
      ),
      line('M-6 -18q6 6 12 0q6 6 12 0M-2 -4q6 6 12 0q6 6 12 0q6 5 11 -1', 2.2, cloth[1]),
    ];
  }
  return [
    outlined('M-46 -14V-34Q0 -48 46 -34V-14Z', cloth[1], 3.2),
    hasFlag && place({ y: -30, scale: 1.15 }, flag(seat)),
    shaded(
      'M-46 4L-55 -6V-38L-32 -34V-20L-13 -18V-32H13V-18L32 -20V-34L55 -38V-6L46 4Q0 14 -46 4Z',
      cloth,
      'M-46 4L-55 -6V-38L-32 -34V-2Q10 4 55 -6L46 4Q0 14 -46 4Z',
      3.6,
    ),
  ];
}

const hangingBanner = (seat: Seat, y: number, scale: number): Drawing =>
  place({ x: 4, y, scale }, banner(seat));

const sideTower = (seat: Seat): Drawing => [
  fill(oval(0, -2, 64, 14), SHADOW_COLOUR),
  wall(48, 88),
  bricks(-36, -30, '#736b86'),
  bricks(26, -22),
  hangingBanner(seat, -76, 0.52),
  place({ y: -86 }, roof(seat, true)),
];

const turret = (seat: Seat, x: number): Drawing =>
  place(
    { x, y: 2 },
    wall(27, 88),
    litWindow(2, -46),
    bricks(-4, -26),
    place({ y: -86, scale: 0.6 }, roof(seat, false)),
  );

const mainTower = (seat: Seat): Drawing => [
  fill(oval(0, -2, 104, 16), SHADOW_COLOUR),
  wall(48, 146),
  hangingBanner(seat, -134, 0.48),
  place({ y: -142 }, roof(seat, true)),
  shaded('M-56 0V-72H-28V-62H-13V-72H13V-62H28V-72H56V0Z', STONE, 'M-56 0V-72H-34V-8H56V0Z', 3.6),
  outlined('M-25 0V-26A25 25 0 0 1 25 -26V0Z', CLOTH[seat][0]),
  shaded('M-17 0V-26A17 17 0 0 1 17 -26V0Z', WOOD, 'M-17 0V-26Q-16 -38 -7 -41V0Z', 2.6),
  line('M0 -42V0M-17 -26H17M-17 -11H17', 2),
  turret(seat, -66),
  turret(seat, 66),
];

export const drawTower = ({ seat, place: spot }: Building): Drawing =>
  spot === 'main' ? mainTower(seat) : sideTower(seat);

/** Drawn over a tower that is badly damaged. */
export const drawCracks = ({ place: spot }: Building): Drawing => {
  const crack = line('M0 0L7 -12L0 -21L10 -34L6 -44M7 -12L17 -15M0 -21L-6 -26', 3, INK);
  return (
    spot === 'main'
      ? [
          [-80, -8],
          [-36, -82],
          [72, -30],
        ]
      : [
          [-36, -26],
          [28, -4],
        ]
  ).map(([x, y]) => place({ x, y }, crack));
};

const block = (x: number, y: number, turn: number): Drawing =>
  place({ x, y, turn }, shaded('M-12 -8H12V8H-12Z', RUBBLE, 'M-12 2H12V8H-12Z', 2.8));

const stump = (): Drawing => [
  outlined('M-42 -20V-52L-24 -58L-14 -44L10 -50L24 -38L42 -44V-20Z', '#372f4a'),
  shaded(
    'M-48 -6L-46 -62L-34 -56V-40L-18 -36L-12 -22L8 -28L16 -18L32 -24L34 -40L46 -46L48 -6Q0 10 -48 -6Z',
    RUBBLE,
    'M-48 -6L-46 -62L-34 -56V-40L-26 -38V-1Z',
    3.6,
  ),
  bricks(-10, -14, RUBBLE[1]),
];

const tornFlag = (seat: Seat): Drawing =>
  place(
    { x: 4, y: -24, turn: 20 },
    outlined('M0 -54L28 -50L19 -44L26 -36L12 -37L0 -32Z', CLOTH[seat][1], 2.8),
    rod('M0 0V-56', 2, WOOD[0]),
  );

export const drawRuin = ({ seat, place: spot }: Building): Drawing => [
  fill(oval(0, -2, spot === 'main' ? 104 : 64, 14), SHADOW_COLOUR),
  spot === 'main' &&
    [-64, 64].map((x) => place({ x, y: -8, scale: 0.75, isMirrored: x > 0 }, stump())),
  tornFlag(seat),
  stump(),
  block(-48, 0, -16),
  block(30, 4, 12),
  block(54, -4, 40),
];
