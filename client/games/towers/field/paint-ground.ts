import {
  BRIDGE_ROWS,
  COLUMNS,
  RIVER_COLUMNS,
  ROWS,
  TOWER_SITES,
} from '../../../../shared/games/towers/map.ts';
import { noise } from '../../../art/noise.ts';
import { INK } from '../../../art/palette.ts';
import { inMapSpace, type Context2D, type Surface } from './canvas.ts';
import { paintRiver } from './paint-river.ts';
import { paintForest, paintUndergrowth } from './paint-scenery.ts';
import { boxOf, middleOf } from './projection.ts';

const FOREST_FLOOR = '#203a42';
const GRASS = { edge: '#35564f', dark: '#43695a', light: '#476e5d' };
const ROAD_BANDS = [
  { width: 3.5, colour: '#5d675d' },
  { width: 3, colour: '#7a6460' },
  { width: 1.7, colour: '#866e63' },
];

/** The chequer shows the cells. */
function paintMeadow(ctx: Context2D): void {
  ctx.beginPath();
  ctx.roundRect(1, 1, COLUMNS - 2, ROWS - 2, 0.2);
  ctx.strokeStyle = GRASS.edge;
  ctx.lineWidth = 1;
  ctx.stroke();
  ctx.fillStyle = GRASS.dark;
  ctx.fill();
  ctx.fillStyle = GRASS.light;
  for (let x = 1; x < COLUMNS - 1; x++) {
    for (let y = 1 + (x % 2); y < ROWS - 1; y += 2) ctx.fillRect(x, y, 1, 1);
  }
}

/** The paths that units take between the main towers. */
function paintRoads(ctx: Context2D): void {
  const lanes = BRIDGE_ROWS.map((rows) => middleOf(boxOf({ rows, columns: RIVER_COLUMNS })).y);
  for (const { width, colour } of ROAD_BANDS) {
    ctx.lineWidth = width;
    ctx.strokeStyle = colour;
    for (const y of lanes) {
      ctx.beginPath();
      ctx.moveTo(6, ROWS / 2);
      ctx.arcTo(9, y, COLUMNS / 2, y, 3);
      ctx.arcTo(COLUMNS - 9, y, COLUMNS - 6, ROWS / 2, 3);
      ctx.lineTo(COLUMNS - 6, ROWS / 2);
      ctx.stroke();
    }
  }
  ctx.fillStyle = '#0b0a1c26';
  for (const y of lanes) {
    for (let x = 12; x < COLUMNS - 12; x += 0.9) {
      ctx.beginPath();
      ctx.ellipse(
        x,
        y + (noise(x + y) - 0.5) * 2.4,
        0.1 + 0.14 * noise(x * y),
        0.1,
        0,
        0,
        2 * Math.PI,
      );
      ctx.fill();
    }
  }
}

/** Paving on the cells that each tower blocks. */
function paintCourtyards(ctx: Context2D): void {
  for (const site of TOWER_SITES) {
    const { x, y, width, height } = boxOf(site);
    ctx.beginPath();
    ctx.roundRect(x, y, width, height, 0.45);
    ctx.fillStyle = '#57536f';
    ctx.fill();
    ctx.strokeStyle = `${INK}99`;
    ctx.lineWidth = 0.1;
    ctx.stroke();
    for (let column = x; column < x + width; column++) {
      for (let row = y; row < y + height; row++) {
        ctx.fillStyle = noise(column * ROWS + row) < 0.5 ? '#6a6584' : '#736d8b';
        ctx.beginPath();
        ctx.roundRect(column + 0.09, row + 0.09, 0.82, 0.82, 0.28);
        ctx.fill();
      }
    }
  }
}

/** The static background. */
export function paintGround(surface: Surface): void {
  const { ctx, projection } = surface;
  ctx.fillStyle = FOREST_FLOOR;
  ctx.fillRect(0, 0, projection.size.width, projection.size.height);
  inMapSpace(surface, () => {
    ctx.lineJoin = 'round';
    paintMeadow(ctx);
    paintRoads(ctx);
    paintCourtyards(ctx);
    paintRiver(ctx);
  });
  paintUndergrowth(surface);
  paintForest(surface);
}
