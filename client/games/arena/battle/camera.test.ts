import { expect, test } from 'vitest';
import { Camera, framingOf, spotsOf } from './camera.ts';

const CELLS = Array.from({ length: 144 }, (_, n) => [1 + (n % 12), 1 + Math.floor(n / 12)]);
const PAIRS = CELLS.flatMap((a) => CELLS.map((b) => [a, b]));
/** In the units of the drawings: the Orc from ear to ear, and the Magician with his hat. */
const FIGURE = { width: 100, height: 145 };

test.each([
  { screen: 'an upright phone', width: 344, height: 346, minHeight: 70 },
  { screen: 'a phone on its side', width: 282, height: 212, minHeight: 50 },
  { screen: 'a projector', width: 998, height: 760, minHeight: 180 },
])(
  'on $screen, fighters on any two cells are large, in view and apart',
  ({ minHeight, ...size }) => {
    const badPairs = PAIRS.filter((cells) => {
      const spots = spotsOf(cells);
      const camera = new Camera(framingOf(spots), size);
      const [a, b] = spots.map((spot) => camera.projectFighter(spot));
      const isLarge = Math.min(a.scale, b.scale) * FIGURE.height >= minHeight;
      const isApart = Math.abs(a.x - b.x) >= ((a.scale + b.scale) / 2) * FIGURE.width;
      return !(isLarge && isApart && spots.every((spot) => camera.shows(spot)));
    });
    expect(badPairs.slice(0, 3)).toEqual([]);
  },
);
