import { at } from '../../../../shared/engine/at.ts';
import { fill, line, oval, place, repeat, sparkle, type Drawing } from '../../../art/drawing.ts';
import { noise } from '../../../art/noise.ts';
import { distantCastle, firefly, mountain, pine, stone, tent, tuft } from '../../../art/scenery.ts';
import { HORIZON, type MapLayout } from './map-layout.ts';

interface Terrain {
  /** The top of the sky, its middle, and the glow on the horizon. */
  sky: [string, string, string];
  /** From the horizon to the front. */
  ground: [string, string];
  trees: string;
  road: string;
}

/** Meadow, farmland, forest, marsh, snow and ash. Chapters take them in turn. */
const TERRAINS: Terrain[] = [
  { sky: ['#2c2358', '#653373', '#c85a6c'], ground: ['#345259', '#42695d'], trees: '#24424a', road: '#86705f' },
  { sky: ['#3a2350', '#8a3f5e', '#e8895f'], ground: ['#6b4a45', '#825c47'], trees: '#4d3439', road: '#b08a5e' },
  { sky: ['#14203f', '#1d3d58', '#3b7a7c'], ground: ['#22443f', '#2c5644'], trees: '#16332f', road: '#6f6247' },
  { sky: ['#161b3a', '#283468', '#5563a8'], ground: ['#263d58', '#2e4f66'], trees: '#1b2c47', road: '#5f6f80' },
  { sky: ['#131a3c', '#23406b', '#4f9aa8'], ground: ['#55688f', '#6c82a8'], trees: '#2c4263', road: '#a9b9d6' },
  { sky: ['#1c1229', '#4d1c36', '#b8433f'], ground: ['#352a3a', '#463442'], trees: '#231a2b', road: '#7d5450' },
]; // prettier-ignore

function skyline({ sky: [top, middle, glow], trees }: Terrain, width: number): Drawing {
  return [
    fill(`M0 0H${width}V${HORIZON + 10}H0Z`, top),
    fill(oval(width * 0.62, HORIZON, width * 0.62, 52), middle),
    fill(oval(width * 0.62, HORIZON, width * 0.36, 30), glow),
    repeat(Math.round(width / 30), (n) =>
      sparkle(noise(n + 1) * width, 3 + noise(n + 50) * 30, 1 + (n % 3) / 2, '#fff3d699'),
    ),
    repeat(Math.ceil(width / 110), (n) =>
      place(
        { x: 30 + n * 115, y: HORIZON, scale: 0.18 + noise(n + 7) * 0.14 },
        mountain(top, middle),
      ),
    ),
    place({ x: width * 0.68, y: HORIZON - 4, scale: 0.22 }, distantCastle(top, 1)),
    repeat(Math.ceil(width / 9) + 1, (n) =>
      place({ x: n * 9, y: HORIZON + 3, scale: 0.1 + noise(n) * 0.08 }, pine(trees)),
    ),
  ];
}

/** A chapter's sky, ground and road. */
export function drawMap(chapterIndex: number, { width, height, road }: MapLayout): Drawing {
  const terrain = at(TERRAINS, chapterIndex % TERRAINS.length);
  const { ground, trees } = terrain;
  const random = (n: number): number => noise(n + 100 * chapterIndex + 1);
  const depth = height - HORIZON;
  const litter = [tuft(trees), firefly(), tuft(ground[0]), stone()];
  return [
    skyline(terrain, width),
    ground.map((colour, band) => {
      const top = HORIZON + 2 + band * 30;
      return fill(
        `M0 ${top}Q${width / 2} ${top - 4 - band * 16} ${width} ${top}V${height}H0Z`,
        colour,
      );
    }),
    [0.36, 0.65].map((x) => place({ x: x * width, y: HORIZON + 14, scale: 0.17 }, tent(1))),
    repeat(Math.round((width * depth) / 2600), (n) =>
      place(
        { x: random(n) * width, y: HORIZON + 20 + random(n + 0.5) * (depth - 20), scale: 0.45 },
        at(litter, n % litter.length),
      ),
    ),
    line(road, 27, `${trees}88`),
    line(road, 21, terrain.road),
    line(road, 7, '#ffffff14'),
    repeat(Math.ceil(width / 34) + 1, (n) =>
      place(
        { x: n * 34 + random(n) * 16, y: height + 9, scale: 0.17 + random(n + 9) * 0.14 },
        pine(trees),
      ),
    ),
  ];
}
