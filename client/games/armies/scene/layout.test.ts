import { expect, test } from 'vitest';
import { layoutFor } from './layout.ts';

test.each([
  ['a phone', 360, 536, 'columns'],
  ['a phone with the result below', 360, 390, 'columns'],
  ['a phone with a tall result below', 360, 330, 'columns'],
  ['a tablet', 768, 900, 'columns'],
  ['a phone on its side', 640, 264, 'lines'],
  ['a phone on its side with the result beside', 356, 264, 'lines'],
  ['a laptop', 1366, 660, 'lines'],
  ['a projector', 1920, 870, 'lines'],
])(
  'on %s, the fronts meet in the middle, and all plates are in view and apart',
  (_, width, height, kind) => {
    for (const units of [1, 2, 3, 4, 5]) {
      const layout = layoutFor({ width, height, top: 50, hasPlates: true, units });
      const plateHeight = 2.4 * Math.max(10.5, 0.145 * layout.plateWidth);
      expect(layout.plateWidth).toBeGreaterThanOrEqual(44);
      if (units === 5) expect(layout.kind).toBe(kind);
      const spots = [0, 1].flatMap((side) =>
        Array.from({ length: units }, (_, rank) => layout.spot(side, rank)),
      );
      for (const [n, { x, y, scale }] of spots.entries()) {
        expect(Math.abs(x - width / 2) + layout.plateWidth / 2).toBeLessThanOrEqual(width / 2);
        expect(Math.abs(x - width / 2)).toBeGreaterThanOrEqual(width / 2 - spots[0].x - 0.001);
        expect(y - 120 * scale).toBeGreaterThanOrEqual(Math.max(50, layout.ceiling));
        expect(y).toBeLessThan(layout.floor);
        expect(y + 6 * scale + plateHeight).toBeLessThanOrEqual(height);
        const covered = spots
          .slice(n + 1)
          .filter(
            (other) =>
              Math.abs(other.x - x) < layout.plateWidth && Math.abs(other.y - y) < plateHeight,
          );
        expect(covered).toEqual([]);
      }
    }
  },
);
