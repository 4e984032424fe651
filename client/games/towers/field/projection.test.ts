import { expect, test } from 'vitest';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { centreOf, Projection } from './projection.ts';

const UPRIGHT = { width: 268, height: 588 };
const WIDE = { width: 1366, height: 560 };

test.each([0, 1])('upright, seat %i has its own towers at the foot', (seat) => {
  const projection = new Projection(UPRIGHT, seat);
  for (const site of TOWER_SITES) {
    expect(projection.toCanvas(centreOf(site.anchor)).y > UPRIGHT.height / 2).toBe(
      site.seat === seat,
    );
  }
});

test.each([
  [UPRIGHT, 0],
  [UPRIGHT, 1],
  [WIDE, 1],
])(
  'a cell is found where it is drawn, and arrows follow the picture: %o, seat %i',
  (size, seat) => {
    const projection = new Projection(size, seat);
    const cell = { row: 3, column: 44 };
    const spot = projection.toCanvas(centreOf(cell));
    expect(projection.cellAt(spot)).toEqual(cell);
    const stepped = projection.toCanvas(centreOf(projection.stepFrom(cell, { x: 1, y: -1 })));
    expect([stepped.x > spot.x, stepped.y < spot.y]).toEqual([true, true]);
  },
);
