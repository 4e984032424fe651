// The river and its bridges, painted in map cells.
import { at } from '../../../../shared/engine/at.ts';
import {
  BRIDGE_ROWS,
  RIVER_COLUMNS,
  ROWS,
  type Span,
} from '../../../../shared/games/towers/map.ts';
import { noise } from '../../../art/noise.ts';
import { INK, PALE_WOOD, WOOD } from '../../../art/palette.ts';
import { circle, inMapSpace, line, type Context2D, type RenderState } from './canvas.ts';
import { boxOf } from './projection.ts';

/** How many cells the river extends beyond the map, to fill a canvas of any shape. */
const BEYOND = 30;
const RIVER = boxOf({ rows: [-BEYOND, ROWS + BEYOND], columns: RIVER_COLUMNS });
/** From the banks to the deep middle: how far each band lies inside the river's edge. */
const BANDS = [
  { inset: -0.45, colour: '#8a7466' },
  { inset: -0.08, colour: INK },
  { inset: 0.02, colour: '#6f9fd0' },
  { inset: 0.2, colour: '#38629f' },
  { inset: 0.95, colour: '#2e4f8c' },
];
/** Dark and weathered, so that amber figures stand out on them. */
const PLANK_COLOURS = ['#7d5a48', '#72503f', '#86634e'];
const PLANKS = 9;
const RIPPLES = 22;

function paintBand(ctx: Context2D, inset: number): void {
  const { x, y, width, height } = RIVER;
  const wave = (row: number): number => 0.1 * Math.sin(row * 1.3) + 0.07 * Math.sin(row * 0.5);
  ctx.beginPath();
  for (let row = y; row <= y + height; row += 0.25) ctx.lineTo(x + inset + wave(row), row);
  for (let row = y + height; row >= y; row -= 0.25)
    ctx.lineTo(x + width - inset + wave(row + 2), row);
  ctx.fill();
}

function paintBridge(ctx: Context2D, rows: Span): void {
  const { x, y, width, height } = boxOf({
    rows,
    columns: [RIVER_COLUMNS[0] - 1, RIVER_COLUMNS[1] + 1],
  });
  ctx.fillStyle = '#0b0a1c59';
  ctx.fillRect(x + 1, y - 0.5, width - 2, height + 1.4);
  ctx.strokeStyle = INK;
  ctx.lineWidth = 0.08;
  for (let plank = 0; plank < PLANKS; plank++) {
    const overhang = 0.15 + 0.25 * noise(plank + y);
    ctx.fillStyle = at(PLANK_COLOURS, plank % PLANK_COLOURS.length);
    ctx.beginPath();
    ctx.rect(x + (plank * width) / PLANKS, y - overhang, width / PLANKS, height + 2 * overhang);
    ctx.fill();
    ctx.stroke();
  }
  for (const rail of [y - 0.1, y + height + 0.1]) {
    ctx.fillStyle = WOOD[1];
    ctx.fillRect(x, rail - 0.15, width, 0.3);
    ctx.strokeRect(x, rail - 0.15, width, 0.3);
    ctx.fillStyle = PALE_WOOD[0];
    for (const post of [x, x + width / 2, x + width]) {
      circle(ctx, { x: post, y: rail }, 0.28);
      ctx.fill();
      ctx.stroke();
    }
  }
}

export function paintRiver(ctx: Context2D): void {
  for (const { inset, colour } of BANDS) {
    ctx.fillStyle = colour;
    paintBand(ctx, inset);
  }
  for (const rows of BRIDGE_ROWS) paintBridge(ctx, rows);
}

export function paintRipples(render: RenderState): void {
  const { ctx, clock, reducesMotion } = render;
  inMapSpace(render, () => {
    ctx.strokeStyle = 'rgb(170 210 255 / 45%)';
    ctx.lineWidth = 0.1;
    ctx.lineCap = 'round';
    for (let index = 1; index <= RIPPLES; index++) {
      const x = RIVER_COLUMNS[0] + 0.4 + noise(index) * 3.2;
      const y =
        (index + (reducesMotion ? 0 : clock * (0.0005 + noise(-index * 3) * 0.0005))) % ROWS;
      if (BRIDGE_ROWS.some(([first, last]) => y > first - 1.6 && y < last + 1.9)) continue;
      line(ctx, { x, y }, { x, y: y + 0.7 });
    }
  });
}
