import pine from 'game-icon:pine-tree';
import {
  BRIDGE_ROWS,
  COLUMNS,
  RIVER_COLUMNS,
  ROWS,
  TOWER_SITES,
  type Span,
} from '../../../../shared/games/towers/map.ts';
import { circle, line, inMapSpace, noise, type Context2D } from './canvas.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { boxOf, middleOf, type Projection } from './projection.ts';

/** How many cells the river extends beyond the map, to fill a canvas of any shape. */
const BEYOND = 30;
const RIVER = boxOf({ rows: [-BEYOND, ROWS + BEYOND], columns: RIVER_COLUMNS });

function paintMeadow(ctx: Context2D): void {
  ctx.beginPath();
  ctx.roundRect(1, 1, COLUMNS - 2, ROWS - 2, 0.6);
  ctx.fillStyle = '#1a2e31';
  ctx.fill();
  ctx.strokeStyle = '#323c5c';
  ctx.lineWidth = 0.3;
  ctx.stroke();
  for (let x = 1; x < COLUMNS - 1; x++) {
    for (let y = 1; y < ROWS - 1; y++) {
      const random = noise(x * ROWS + y);
      ctx.fillStyle = `rgb(150 220 190 / ${((x + y) % 2) * 0.018 + random * 0.02})`;
      ctx.fillRect(x, y, 1, 1);
      if (random > 0.09) continue;
      ctx.fillStyle = random < 0.02 ? '#6f8a7a' : '#2f4f47';
      circle(ctx, { x: x + noise(x - y), y: y + noise(y * x) }, 0.1);
      ctx.fill();
    }
  }
}

/** The paths that units take between the main towers. */
function paintRoads(ctx: Context2D): void {
  ctx.lineJoin = 'round';
  ctx.strokeStyle = 'rgb(190 165 125 / 8%)';
  for (const rows of BRIDGE_ROWS) {
    const { y } = middleOf(boxOf({ rows, columns: RIVER_COLUMNS }));
    for (const width of [3.2, 2.4]) {
      ctx.lineWidth = width;
      ctx.beginPath();
      ctx.moveTo(6, ROWS / 2);
      ctx.arcTo(9, y, COLUMNS / 2, y, 3);
      ctx.arcTo(COLUMNS - 9, y, COLUMNS - 6, ROWS / 2, 3);
      ctx.lineTo(COLUMNS - 6, ROWS / 2);
      ctx.stroke();
    }
  }
}

function paintRiver(ctx: Context2D): void {
  const { x, y, width, height } = RIVER;
  ctx.fillStyle = '#39404f';
  for (let row = y; row < y + height; row += 0.5) {
    for (const bank of [x, x + width]) {
      circle(ctx, { x: bank, y: row }, 0.22 + noise(row + bank) * 0.25);
      ctx.fill();
    }
  }
  const water = ctx.createLinearGradient(x, 0, x + width, 0);
  ['#10234a', '#1d4680', '#10234a'].forEach((colour, index) =>
    water.addColorStop(index / 2, colour),
  );
  ctx.fillStyle = water;
  ctx.fillRect(x, y, width, height);
}

/** Only the planks are walkable. Rails and piers fill the rest of the bridge's seven rows. */
function paintBridge(ctx: Context2D, rows: Span): void {
  const { x, y, width, height } = boxOf({
    rows,
    columns: [RIVER_COLUMNS[0] - 1, RIVER_COLUMNS[1] + 1],
  });
  ctx.fillStyle = 'rgb(0 0 0 / 35%)';
  ctx.fillRect(x + 1, y - 1, width - 2, height + 3);
  ctx.fillStyle = '#4a526f';
  for (const pier of [1.4, width - 2.2]) {
    ctx.beginPath();
    ctx.roundRect(x + pier, y - 1, 0.8, height + 2.6, 0.4);
    ctx.fill();
  }
  ctx.fillStyle = '#2a211e';
  ctx.fillRect(x, y, width, height);
  for (let plank = 0; plank + 0.5 < width; plank += 0.6) {
    ctx.fillStyle = `hsl(27 25% ${27 + noise(plank + y) * 7}%)`;
    ctx.fillRect(x + plank, y, 0.52, height);
  }
  ctx.strokeStyle = '#8d7154';
  ctx.lineWidth = 0.3;
  for (const rail of [y - 0.15, y + height + 0.15]) {
    line(ctx, { x, y: rail }, { x: x + width, y: rail });
    ctx.fillStyle = COLOURS.gold;
    for (const post of [x, x + width]) {
      circle(ctx, { x: post, y: rail }, 0.24);
      ctx.fill();
    }
  }
}

function paintFoundations(ctx: Context2D): void {
  for (const site of TOWER_SITES) {
    const box = boxOf(site);
    const { x, y } = middleOf(box);
    const glow = ctx.createRadialGradient(x, y, 0, x, y, box.width * 1.9);
    glow.addColorStop(0, SIDE_COLOURS[site.seat]);
    glow.addColorStop(1, 'transparent');
    ctx.globalAlpha = 0.2;
    ctx.fillStyle = glow;
    circle(ctx, { x, y }, box.width * 1.9);
    ctx.fill();
    ctx.globalAlpha = 1;
  }
}

function paintForest(ctx: Context2D, projection: Projection): void {
  const tree = new Path2D(pine);
  const { size, cell } = projection;
  const gap = cell * 1.25;
  for (let top = 0; top < size.height + gap; top += gap) {
    for (let left = 0; left < size.width + gap; left += gap) {
      const random = noise(left * 7 + top);
      const spot = { x: left + (random - 0.5) * gap, y: top + (noise(random) - 0.5) * gap };
      const { row, column } = projection.cellAt(spot);
      const isOutside = row < 0 || row >= ROWS || column < 0 || column >= COLUMNS;
      if (!isOutside || Math.abs(column + 0.5 - COLUMNS / 2) < 3) continue;
      const height = cell * (1.7 + random);
      ctx.save();
      ctx.translate(spot.x - height / 2, spot.y - height / 2);
      ctx.scale(height / 512, height / 512);
      ctx.fillStyle = `hsl(200 32% ${11 + noise(random * 9) * 7}%)`;
      ctx.fill(tree);
      ctx.restore();
    }
  }
}

/** The static background. */
export function paintGround(ctx: Context2D, projection: Projection): void {
  ctx.fillStyle = COLOURS.night;
  ctx.fillRect(0, 0, projection.size.width, projection.size.height);
  inMapSpace({ ctx, projection }, () => {
    paintMeadow(ctx);
    paintRoads(ctx);
    paintFoundations(ctx);
    paintRiver(ctx);
    for (const rows of BRIDGE_ROWS) paintBridge(ctx, rows);
  });
  paintForest(ctx, projection);
}
