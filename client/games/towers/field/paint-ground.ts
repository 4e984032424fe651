import pine from 'game-icon:pine-tree';
import {
  BRIDGE_ROWS,
  COLUMNS,
  RIVER_COLUMNS,
  ROWS,
  TOWER_SITES,
  type Span,
} from '../../../../shared/games/towers/map.ts';
import { circle, line, onMap, scatter, type Pen } from './brush.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { boxOf, middleOf, type Projection } from './projection.ts';

/** How many cells of forest and river lie beyond the walls, for a picture of any shape. */
const BEYOND = 30;
const RIVER = boxOf({ rows: [-BEYOND, ROWS + BEYOND], columns: RIVER_COLUMNS });

function paintMeadow(pen: Pen): void {
  pen.beginPath();
  pen.roundRect(1, 1, COLUMNS - 2, ROWS - 2, 0.6);
  pen.fillStyle = '#1a2e31';
  pen.fill();
  pen.strokeStyle = '#323c5c';
  pen.lineWidth = 0.3;
  pen.stroke();
  for (let x = 1; x < COLUMNS - 1; x++) {
    for (let y = 1; y < ROWS - 1; y++) {
      const luck = scatter(x * ROWS + y);
      pen.fillStyle = `rgb(150 220 190 / ${((x + y) % 2) * 0.018 + luck * 0.02})`;
      pen.fillRect(x, y, 1, 1);
      if (luck > 0.09) continue;
      pen.fillStyle = luck < 0.02 ? '#6f8a7a' : '#2f4f47';
      circle(pen, { x: x + scatter(x - y), y: y + scatter(y * x) }, 0.1);
      pen.fill();
    }
  }
}

/** The ways that units take, from keep to keep. */
function paintRoads(pen: Pen): void {
  pen.lineJoin = 'round';
  pen.strokeStyle = 'rgb(190 165 125 / 8%)';
  for (const rows of BRIDGE_ROWS) {
    const { y } = middleOf(boxOf({ rows, columns: RIVER_COLUMNS }));
    for (const width of [3.2, 2.4]) {
      pen.lineWidth = width;
      pen.beginPath();
      pen.moveTo(6, ROWS / 2);
      pen.arcTo(9, y, COLUMNS / 2, y, 3);
      pen.arcTo(COLUMNS - 9, y, COLUMNS - 6, ROWS / 2, 3);
      pen.lineTo(COLUMNS - 6, ROWS / 2);
      pen.stroke();
    }
  }
}

function paintRiver(pen: Pen): void {
  const { x, y, width, height } = RIVER;
  pen.fillStyle = '#39404f';
  for (let row = y; row < y + height; row += 0.5) {
    for (const bank of [x, x + width]) {
      circle(pen, { x: bank, y: row }, 0.22 + scatter(row + bank) * 0.25);
      pen.fill();
    }
  }
  const water = pen.createLinearGradient(x, 0, x + width, 0);
  ['#10234a', '#1d4680', '#10234a'].forEach((colour, index) =>
    water.addColorStop(index / 2, colour),
  );
  pen.fillStyle = water;
  pen.fillRect(x, y, width, height);
}

/** Only the planks can be walked on. Rails and piers make up the rest of its seven rows. */
function paintBridge(pen: Pen, rows: Span): void {
  const { x, y, width, height } = boxOf({
    rows,
    columns: [RIVER_COLUMNS[0] - 1, RIVER_COLUMNS[1] + 1],
  });
  pen.fillStyle = 'rgb(0 0 0 / 35%)';
  pen.fillRect(x + 1, y - 1, width - 2, height + 3);
  pen.fillStyle = '#4a526f';
  for (const pier of [1.4, width - 2.2]) {
    pen.beginPath();
    pen.roundRect(x + pier, y - 1, 0.8, height + 2.6, 0.4);
    pen.fill();
  }
  pen.fillStyle = '#2a211e';
  pen.fillRect(x, y, width, height);
  for (let plank = 0; plank + 0.5 < width; plank += 0.6) {
    pen.fillStyle = `hsl(27 25% ${27 + scatter(plank + y) * 7}%)`;
    pen.fillRect(x + plank, y, 0.52, height);
  }
  pen.strokeStyle = '#8d7154';
  pen.lineWidth = 0.3;
  for (const rail of [y - 0.15, y + height + 0.15]) {
    line(pen, { x, y: rail }, { x: x + width, y: rail });
    pen.fillStyle = COLOURS.gold;
    for (const post of [x, x + width]) {
      circle(pen, { x: post, y: rail }, 0.24);
      pen.fill();
    }
  }
}

function paintFoundations(pen: Pen): void {
  for (const site of TOWER_SITES) {
    const box = boxOf(site);
    const { x, y } = middleOf(box);
    const glow = pen.createRadialGradient(x, y, 0, x, y, box.width * 1.9);
    glow.addColorStop(0, SIDE_COLOURS[site.seat]);
    glow.addColorStop(1, 'transparent');
    pen.globalAlpha = 0.2;
    pen.fillStyle = glow;
    circle(pen, { x, y }, box.width * 1.9);
    pen.fill();
    pen.globalAlpha = 1;
  }
}

function paintForest(pen: Pen, projection: Projection): void {
  const tree = new Path2D(pine);
  const { size, cell } = projection;
  const gap = cell * 1.25;
  for (let top = 0; top < size.height + gap; top += gap) {
    for (let left = 0; left < size.width + gap; left += gap) {
      const luck = scatter(left * 7 + top);
      const spot = { x: left + (luck - 0.5) * gap, y: top + (scatter(luck) - 0.5) * gap };
      const { row, column } = projection.cellAt(spot);
      const isOutside = row < 0 || row >= ROWS || column < 0 || column >= COLUMNS;
      if (!isOutside || Math.abs(column + 0.5 - COLUMNS / 2) < 3) continue;
      const height = cell * (1.7 + luck);
      pen.save();
      pen.translate(spot.x - height / 2, spot.y - height / 2);
      pen.scale(height / 512, height / 512);
      pen.fillStyle = `hsl(200 32% ${11 + scatter(luck * 9) * 7}%)`;
      pen.fill(tree);
      pen.restore();
    }
  }
}

/** All that never changes. */
export function paintGround(pen: Pen, projection: Projection): void {
  pen.fillStyle = COLOURS.night;
  pen.fillRect(0, 0, projection.size.width, projection.size.height);
  onMap({ pen, projection }, () => {
    paintMeadow(pen);
    paintRoads(pen);
    paintFoundations(pen);
    paintRiver(pen);
    for (const rows of BRIDGE_ROWS) paintBridge(pen, rows);
  });
  paintForest(pen, projection);
}
