import { BRIDGE_ROWS, RIVER_COLUMNS, ROWS } from '../../../../shared/games/towers/map.ts';
import { SPLASH_RADIUS } from '../../../../shared/games/towers/rules.ts';
import { circle, label, line, inMapSpace, noise, type RenderState } from './canvas.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { BURST_MS, type Burst, type Shot, type ShotKind } from './effects.ts';
import type { Point } from './projection.ts';

const RIPPLES = 22;

/** In cells. */
const FLIGHTS: Record<Exclude<ShotKind, 'blast'>, { arc: number; head: number; tail: number }> = {
  blow: { arc: 0.3, head: 0.14, tail: 1.6 },
  arrow: { arc: 0.6, head: 0.17, tail: 1.4 },
  bolt: { arc: 1.2, head: 0.3, tail: 1.4 },
  shell: { arc: 2.2, head: 0.4, tail: 1 },
  heal: { arc: 0.8, head: 0.24, tail: 1.8 },
};

export function paintRipples(render: RenderState): void {
  const { ctx, clock, reducesMotion } = render;
  inMapSpace(render, () => {
    ctx.strokeStyle = 'rgb(170 210 255 / 25%)';
    ctx.lineWidth = 0.09;
    for (let index = 1; index <= RIPPLES; index++) {
      const x = RIVER_COLUMNS[0] + 0.4 + noise(index) * 3.2;
      const y =
        (index + (reducesMotion ? 0 : clock * (0.0005 + noise(-index * 3) * 0.0005))) % ROWS;
      if (BRIDGE_ROWS.some(([first, last]) => y > first - 1.6 && y < last + 2.2)) continue;
      line(ctx, { x, y }, { x, y: y + 0.7 });
    }
  });
}

export function paintShot(render: RenderState, shot: Shot, renderTick: number): void {
  const { ctx, projection, reducesMotion } = render;
  if (shot.kind === 'blast') return;
  const { cell } = projection;
  const { arc, head, tail } = FLIGHTS[shot.kind];
  const [from, to] = [projection.toCanvas(shot.from), projection.toCanvas(shot.to)];
  const along = (fraction: number): Point => ({
    x: from.x + (to.x - from.x) * fraction,
    y: from.y + (to.y - from.y) * fraction - 4 * fraction * (1 - fraction) * arc * cell,
  });
  const length = Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  const flown = (renderTick - shot.startTick) / (shot.endTick - shot.startTick);
  const colour = shot.kind === 'heal' ? COLOURS.good : SIDE_COLOURS[shot.from.state.seat];

  ctx.strokeStyle = colour;
  ctx.lineCap = 'round';
  ctx.globalAlpha = reducesMotion ? 0.9 : 0.35;
  ctx.lineWidth = Math.max(1, cell * 0.08);
  ctx.beginPath();
  for (let step = 0; step <= 8; step++) {
    const { x, y } = along(((reducesMotion ? 1 : flown) * step) / 8);
    ctx.lineTo(x, y);
  }
  ctx.stroke();
  if (!reducesMotion) {
    ctx.globalAlpha = 0.8;
    ctx.lineWidth = head * cell * 1.5;
    line(ctx, along(Math.max(0, flown - (tail * cell) / length)), along(flown));
  }
  ctx.globalAlpha = 1;
  ctx.fillStyle = shot.kind === 'heal' ? colour : COLOURS.text;
  circle(ctx, along(reducesMotion ? 1 : flown), head * cell);
  ctx.fill();
}

function ring(render: RenderState, burst: Burst, radius: number): void {
  const { ctx } = render;
  inMapSpace(render, () => {
    ctx.strokeStyle = ctx.fillStyle = SIDE_COLOURS[burst.seat];
    ctx.lineWidth = 0.16;
    circle(ctx, burst, radius);
    ctx.stroke();
    ctx.globalAlpha *= 0.18;
    ctx.fill();
  });
}

function spray(
  { ctx, projection, reducesMotion }: RenderState,
  burst: Burst,
  count: number,
  reach: number,
  size: number,
  colour: string,
): void {
  if (reducesMotion) return;
  const { cell } = projection;
  const { x, y } = projection.toCanvas(burst);
  ctx.fillStyle = colour;
  for (let index = 0; index < count; index++) {
    const angle = noise(burst.at + index + count) * 2 * Math.PI;
    const distance = reach * cell * (0.4 + 0.6 * noise(angle));
    circle(
      ctx,
      { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance },
      size * cell,
    );
    ctx.fill();
  }
}

export function paintBurst(render: RenderState, burst: Burst): void {
  const { ctx, projection, clock, reducesMotion } = render;
  const { cell } = projection;
  const age = (clock - burst.at) / BURST_MS[burst.kind];
  const spread = reducesMotion ? 1 : 1 - (1 - age) ** 3;
  const { x, y } = projection.toCanvas(burst);
  const labelPosition = {
    x: x + (noise(burst.at + burst.x) - 0.5) * cell,
    y: y - cell * (1.2 + spread * 1.3),
  };
  ctx.globalAlpha = 1 - age * age;
  switch (burst.kind) {
    case 'arrival':
      ring(render, burst, 0.8 + spread * 1.2);
      break;
    case 'splash':
      ring(render, burst, SPLASH_RADIUS * spread);
      spray(render, burst, 10, SPLASH_RADIUS * spread, 0.12, COLOURS.gold);
      break;
    case 'spark':
      spray(render, burst, 6, 1.3 * spread, 0.11, COLOURS.text);
      break;
    case 'heal':
      label(ctx, '+', labelPosition, Math.max(14, cell * 1.2), COLOURS.good);
      break;
    case 'number':
      label(ctx, `−${burst.damage}`, labelPosition, Math.max(9, cell * 0.66), COLOURS.harm);
      break;
    case 'death':
      spray(render, burst, 12, 2 * spread, 0.16, SIDE_COLOURS[burst.seat]);
      break;
    case 'collapse':
      spray(render, burst, 16, 3.5 * spread, 0.6 + age, 'rgb(150 155 180 / 28%)');
      spray(render, burst, 26, 6 * spread, 0.18, SIDE_COLOURS[burst.seat]);
      break;
  }
  ctx.globalAlpha = 1;
}
