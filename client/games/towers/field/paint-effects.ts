import { BRIDGE_ROWS, RIVER_COLUMNS, ROWS } from '../../../../shared/games/towers/map.ts';
import { SPLASH_RADIUS } from '../../../../shared/games/towers/rules.ts';
import { circle, label, line, onMap, scatter, type Brush } from './brush.ts';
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

export function paintRipples(brush: Brush): void {
  const { pen, clock, isCalm } = brush;
  onMap(brush, () => {
    pen.strokeStyle = 'rgb(170 210 255 / 25%)';
    pen.lineWidth = 0.09;
    for (let index = 1; index <= RIPPLES; index++) {
      const x = RIVER_COLUMNS[0] + 0.4 + scatter(index) * 3.2;
      const y = (index + (isCalm ? 0 : clock * (0.0005 + scatter(-index * 3) * 0.0005))) % ROWS;
      if (BRIDGE_ROWS.some(([first, last]) => y > first - 1.6 && y < last + 2.2)) continue;
      line(pen, { x, y }, { x, y: y + 0.7 });
    }
  });
}

export function paintShot({ pen, projection, isCalm }: Brush, shot: Shot, playhead: number): void {
  if (shot.kind === 'blast') return;
  const { cell } = projection;
  const { arc, head, tail } = FLIGHTS[shot.kind];
  const [from, to] = [projection.toPicture(shot.from), projection.toPicture(shot.to)];
  const along = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - 4 * share * (1 - share) * arc * cell,
  });
  const length = Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  const flown = (playhead - shot.leftTick) / (shot.landsTick - shot.leftTick);
  const colour = shot.kind === 'heal' ? COLOURS.good : SIDE_COLOURS[shot.from.pose.seat];

  pen.strokeStyle = colour;
  pen.lineCap = 'round';
  pen.globalAlpha = isCalm ? 0.9 : 0.35;
  pen.lineWidth = Math.max(1, cell * 0.08);
  pen.beginPath();
  for (let step = 0; step <= 8; step++) {
    const { x, y } = along(((isCalm ? 1 : flown) * step) / 8);
    pen.lineTo(x, y);
  }
  pen.stroke();
  if (!isCalm) {
    pen.globalAlpha = 0.8;
    pen.lineWidth = head * cell * 1.5;
    line(pen, along(Math.max(0, flown - (tail * cell) / length)), along(flown));
  }
  pen.globalAlpha = 1;
  pen.fillStyle = shot.kind === 'heal' ? colour : COLOURS.text;
  circle(pen, along(isCalm ? 1 : flown), head * cell);
  pen.fill();
}

function ring(brush: Brush, burst: Burst, radius: number): void {
  const { pen } = brush;
  onMap(brush, () => {
    pen.strokeStyle = pen.fillStyle = SIDE_COLOURS[burst.seat];
    pen.lineWidth = 0.16;
    circle(pen, burst, radius);
    pen.stroke();
    pen.globalAlpha *= 0.18;
    pen.fill();
  });
}

function spray(
  { pen, projection, isCalm }: Brush,
  burst: Burst,
  count: number,
  reach: number,
  size: number,
  colour: string,
): void {
  if (isCalm) return;
  const { cell } = projection;
  const { x, y } = projection.toPicture(burst);
  pen.fillStyle = colour;
  for (let index = 0; index < count; index++) {
    const angle = scatter(burst.at + index + count) * 2 * Math.PI;
    const distance = reach * cell * (0.4 + 0.6 * scatter(angle));
    circle(
      pen,
      { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance },
      size * cell,
    );
    pen.fill();
  }
}

export function paintBurst(brush: Brush, burst: Burst): void {
  const { pen, projection, clock, isCalm } = brush;
  const { cell } = projection;
  const age = (clock - burst.at) / BURST_MS[burst.kind];
  const spread = isCalm ? 1 : 1 - (1 - age) ** 3;
  const { x, y } = projection.toPicture(burst);
  const afloat = {
    x: x + (scatter(burst.at + burst.x) - 0.5) * cell,
    y: y - cell * (1.2 + spread * 1.3),
  };
  pen.globalAlpha = 1 - age * age;
  switch (burst.kind) {
    case 'arrival':
      ring(brush, burst, 0.8 + spread * 1.2);
      break;
    case 'splash':
      ring(brush, burst, SPLASH_RADIUS * spread);
      spray(brush, burst, 10, SPLASH_RADIUS * spread, 0.12, COLOURS.gold);
      break;
    case 'spark':
      spray(brush, burst, 6, 1.3 * spread, 0.11, COLOURS.text);
      break;
    case 'heal':
      label(pen, '+', afloat, Math.max(14, cell * 1.2), COLOURS.good);
      break;
    case 'number':
      label(pen, `−${burst.damage}`, afloat, Math.max(9, cell * 0.66), COLOURS.harm);
      break;
    case 'death':
      spray(brush, burst, 12, 2 * spread, 0.16, SIDE_COLOURS[burst.seat]);
      break;
    case 'collapse':
      spray(brush, burst, 16, 3.5 * spread, 0.6 + age, 'rgb(150 155 180 / 28%)');
      spray(brush, burst, 26, 6 * spread, 0.18, SIDE_COLOURS[burst.seat]);
      break;
  }
  pen.globalAlpha = 1;
}
