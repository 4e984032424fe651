// Plants and stones. They stand upright, however the map is turned.
import { at } from '../../../../shared/engine/at.ts';
import {
  BRIDGE_ROWS,
  COLUMNS,
  ROWS,
  TOWER_SITES,
  type Cell,
} from '../../../../shared/games/towers/map.ts';
import type { Sprite } from '../../../art/canvas.ts';
import { place, type Drawing } from '../../../art/drawing.ts';
import { noise } from '../../../art/noise.ts';
import { firefly, pine, stone, tuft } from '../../../art/scenery.ts';
import type { Surface } from './canvas.ts';
import { centreOf } from './projection.ts';

const UNDERGROWTH: Drawing[] = [
  tuft('#36574f'),
  tuft('#36574f'),
  tuft('#5f8d66'),
  place({ scale: 0.7 }, tuft('#6c9a6b')),
  place({ scale: 1.6 }, firefly()),
  place({ scale: 0.65 }, stone()),
];
/** The share of open cells on which something grows. */
const DENSITY = 0.15;

const TREES: Drawing[] = [
  pine('#172a38', '#213c46'),
  place({ scale: 1.2 }, pine('#1d3540', '#2c5053')),
  place({ scale: 0.9 }, pine('#24454a', '#386359')),
];

const isByRiver = ({ column }: Cell): boolean => Math.abs(column + 0.5 - COLUMNS / 2) < 3;

const isOpenGrass = (cell: Cell): boolean =>
  !isByRiver(cell) &&
  !BRIDGE_ROWS.some(([first, last]) => cell.row >= first && cell.row <= last) &&
  !TOWER_SITES.some(
    ({ rows, columns }) =>
      cell.row >= rows[0] - 1 &&
      cell.row <= rows[1] + 1 &&
      cell.column >= columns[0] - 1 &&
      cell.column <= columns[1] + 1,
  );

function pick({ sprites }: Surface, name: string, drawings: Drawing[], random: number): Sprite {
  const index = Math.floor(random * drawings.length);
  return sprites.get(`${name} ${index}`, () => at(drawings, index));
}

export function paintUndergrowth(surface: Surface): void {
  const { ctx, projection, sprites } = surface;
  for (let column = 1; column < COLUMNS - 1; column++) {
    for (let row = 1; row < ROWS - 1; row++) {
      const random = noise(column * ROWS + row);
      if (random >= DENSITY || !isOpenGrass({ row, column })) continue;
      const sprite = pick(surface, 'undergrowth', UNDERGROWTH, random / DENSITY);
      sprites.copy(ctx, sprite, projection.toCanvas(centreOf({ row, column })));
    }
  }
}

const isOutside = ({ row, column }: Cell): boolean =>
  row < 1 || row >= ROWS - 1 || column < 1 || column >= COLUMNS - 1;

/** Fills the canvas around the field. No tree covers a cell on which a unit can stand. */
export function paintForest(surface: Surface): void {
  const { ctx, projection, sprites } = surface;
  const { width, height } = projection.size;
  const gap = 56 * sprites.scale;
  for (let top = 0; top < height + 3 * gap; top += gap * 0.8) {
    for (let left = 0; left < width + gap; left += gap) {
      const random = noise(left * 7 + top);
      const foot = { x: left + (random - 0.5) * gap, y: top + (noise(random) - 0.5) * gap * 0.5 };
      const corners = [
        { x: foot.x - gap / 2, y: foot.y },
        { x: foot.x + gap / 2, y: foot.y },
        { x: foot.x, y: foot.y - 1.7 * gap },
      ].map((corner) => projection.cellAt(corner));
      if (corners.every((cell) => isOutside(cell) && !isByRiver(cell)))
        sprites.copy(ctx, pick(surface, 'tree', TREES, noise(random * 9)), foot);
    }
  }
}
