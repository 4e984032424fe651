import { createRng, FIXED_SEED } from '../../shared/engine/rng.ts';
import { SEATS } from '../../shared/engine/seat.ts';
import { fill, oval, place, repeat, sparkle, type Drawing } from './drawing.ts';
import { bush, cloud, distantCastle, firefly, mountain, pine, tent, tuft } from './scenery.ts';

export interface View {
  width: number;
  height: number;
  horizon: number;
  /** Pixels for each unit of the drawings. */
  scale: number;
}

/** From the top of the sky to the glow around the sun. */
const SKY = [
  '#1b1e44',
  '#262552',
  '#352b5f',
  '#4a3269',
  '#653a70',
  '#864475',
  '#ab5175',
  '#d16670',
  '#ec8a6b',
  '#f9b374',
];
const GRASS = ['#2c4457', '#345259', '#3b5f5b', '#42695d'];
const NIGHT = '#0e1220';

/** Numbers from 0 to 1 that are the same every time, so that the scenery stays put. */
export function scatter(): () => number {
  const rng = createRng(FIXED_SEED);
  return () => rng.int(0, 1000) / 1000;
}

function sky({ width, horizon, scale }: View): Drawing {
  const random = scatter();
  const reach = Math.max(width, 2.2 * horizon);
  return [
    fill(`M0 0H${width}V${horizon}H0Z`, '#141936'),
    SKY.map((colour, band) => {
      const size = 1 - (band + 1) / (SKY.length + 1);
      const across = reach * (0.1 + 0.55 * size + 0.8 * size ** 2);
      return fill(oval(width / 2, horizon, across, horizon * (0.14 + size)), colour);
    }),
    repeat(Math.round(width / 22 / scale), (n) => {
      const [x, y] = [random() * width, random() * horizon * 0.5];
      return n % 7
        ? fill(oval(x, y, 1.2 * scale), '#e9ecf888')
        : sparkle(x, y, 5 * scale, '#f4dba2');
    }),
    fill(oval(width / 2, horizon - 26 * scale, 64 * scale), '#ffe9b055'),
    fill(oval(width / 2, horizon - 26 * scale, 50 * scale), '#ffe9b0'),
    place({ x: width * 0.23, y: horizon * 0.52, scale: scale * 0.8 }, cloud('#45306a', '#8a4679')),
    place(
      { x: width * 0.8, y: horizon * 0.44, scale: scale * 0.7, isMirrored: true },
      cloud('#3f2e66', '#6f3d73'),
    ),
  ];
}

/** One side's half of the skyline, from the middle to `edge`, as it looks on the left. */
function skyline(side: 0 | 1, edge: number, height: number): Drawing {
  const random = scatter();
  const size = Math.min(1, height / 210, edge / 330);
  const peak = (x: number, scale: number): Drawing =>
    place({ x: -edge * x, scale: scale * size }, mountain('#4b336c', '#6c3f77'));
  return [
    peak(0.96, 1.7),
    peak(0.6, 1.3),
    peak(0.33, 0.8),
    fill(oval(-edge, 10, edge * 1.12, 72 * size + 10), '#322b5c'),
    place(
      { x: -edge * 0.8, y: -66 * size, scale: 0.6 * size, isMirrored: side === 1 },
      distantCastle('#322b5c', side),
    ),
    repeat(Math.round(edge / 7), (n) => {
      const scale = (0.12 + random() * 0.12 + (0.2 * 7 * n) / edge) * Math.max(0.7, size);
      return n > 4 && place({ x: -7 * n, y: 4, scale }, pine('#25274b'));
    }),
  ];
}

function meadow({ width, height, horizon, scale }: View): Drawing {
  const random = scatter();
  const depth = height - horizon;
  const somewhere = (drawing: Drawing): Drawing => {
    const near = random();
    const spot = { x: random() * width, y: horizon + (0.1 + 0.9 * near) * depth };
    return place({ ...spot, scale: scale * (0.4 + 0.4 * near) }, drawing);
  };
  const count = Math.round((width * depth) / scale ** 2 / 5000);
  return [
    GRASS.map((colour, band) => {
      const top = horizon + depth * 0.055 * band ** 1.5;
      const dip = band * 9 * scale;
      return fill(
        `M0 ${top + dip}Q${width / 2} ${top - dip} ${width} ${top + dip}V${height}H0Z`,
        colour,
      );
    }),
    fill(oval(width / 2, horizon + 12 * scale, 70 * scale, 4 * scale), '#f9b37444'),
    repeat(count, (n) => somewhere(n % 3 ? tuft('#2d4d52') : firefly())),
  ];
}

/** A valley at sunset, with each side's castle and camp. */
export function landscape(view: View): Drawing {
  const { width, horizon, scale } = view;
  const edge = width / 2 / scale;
  const halves = (draw: (side: 0 | 1) => Drawing): Drawing =>
    SEATS.map((side) =>
      place({ x: width / 2, y: horizon, scale, isMirrored: side === 1 }, draw(side)),
    );
  return [
    sky(view),
    halves((side) => skyline(side, edge, horizon / scale)),
    meadow(view),
    halves((side) => [
      place({ x: -edge + 100, y: 16, scale: 0.34 }, tent(side)),
      place({ x: -edge + 40, y: 24, scale: 0.48 }, tent(side)),
    ]),
  ];
}

/** Dark grass along the bottom, which joins the picture to the page. */
export function foreground({ width, height, scale }: View): Drawing {
  const random = scatter();
  const step = 13 * scale;
  return [
    repeat(Math.ceil(width / step) + 1, (n) =>
      place(
        {
          x: n * step,
          y: height + 1,
          scale: scale * (0.5 + 0.5 * random()),
          isMirrored: n % 3 === 0,
        },
        tuft(NIGHT),
      ),
    ),
    [0, width].map((x) => place({ x, y: height, scale: scale * 0.5 }, bush(NIGHT))),
  ];
}
