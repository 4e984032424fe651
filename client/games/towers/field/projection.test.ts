import { expect, test } from 'vitest';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { centreOf, Projection } from './projection.ts';

const PORTRAIT = { width: 268, height: 588 };
const WIDE = { width: 1366, height: 560 };

test.each([0, 1])('in portrait, seat %i has its own towers at the bottom', (seat) => {
  const projection = new Projection(PORTRAIT, seat);
  for (const site of TOWER_SITES) {
    expect(projection.toCanvas(centreOf(site.anchor)).y > PORTRAIT.height / 2).toBe(
      site.seat === seat,
    );
  }
});

test.each([
  [PORTRAIT, 0],
  [PORTRAIT, 1],
  [WIDE, 1],
])(
  'a cell is found where it is drawn, and arrow keys follow the screen: %o, seat %i',
  (size, seat) => {
    const projection = new Projection(size, seat);
    const cell = { row: 3, column: 44 };
    const spot = projection.toCanvas(centreOf(cell));
    expect(projection.cellAt(spot)).toEqual(cell);
    const stepped = projection.toCanvas(centreOf(projection.stepFrom(cell, { x: 1, y: -1 })));
    expect([stepped.x > spot.x, stepped.y < spot.y]).toEqual([true, true]);
  },
);
