import { SPLASH_RADIUS } from '../../../../shared/games/towers/rules.ts';
import { burst as impact, dizzyStars, smoke } from '../../../art/effects.ts';
import { noise } from '../../../art/noise.ts';
import { CLOTH, HARM } from '../../../art/palette.ts';
import { healingCross, MISSILES, type Missile } from '../figures/missiles.ts';
import { circle, inMapSpace, label, line, type RenderState } from './canvas.ts';
import { BURST_MS, type Burst, type Shot } from './effects.ts';
import type { Point } from './projection.ts';

/** How high each missile rises, in cells. */
const ARCS: Record<Missile, number> = {
  blow: 0,
  bullet: 0,
  arrow: 0.6,
  curse: 0.5,
  heal: 0.8,
  fireball: 0.8,
  shell: 2.2,
};

/** In drawing units above a position: where attacks leave and land, and where numbers rise from. */
const CHEST = 34;
const HEAD = 110;

function above({ projection, sprites }: RenderState, position: Point, height: number): Point {
  const { x, y } = projection.toCanvas(position);
  return { x, y: y - height * sprites.scale };
}

export function paintShot(render: RenderState, shot: Shot, renderTick: number): void {
  const { ctx, projection, sprites, reducesMotion } = render;
  const { kind } = shot;
  if (kind === 'blast') return;
  const { seat, site } = shot.from.state;
  const from = above(render, shot.from, site ? 2 * CHEST : CHEST);
  const to = above(render, shot.to, CHEST);
  if (reducesMotion) {
    // Nothing flies, so a line shows who attacks whom.
    ctx.strokeStyle = CLOTH[seat][0];
    ctx.lineWidth = Math.max(1, projection.cell * 0.08);
    line(ctx, from, to);
  }
  const flown = (renderTick - shot.startTick) / (shot.endTick - shot.startTick);
  // It starts at the weapon's tip, not inside the figure.
  const along = reducesMotion ? 0.8 : 0.25 + 0.75 * flown;
  const rise = reducesMotion ? 0 : 4 * ARCS[kind] * projection.cell;
  const [x, y] = [to.x - from.x, to.y - from.y];
  const spot = { x: from.x + x * along, y: from.y + y * along - rise * along * (1 - along) };
  const sprite = sprites.get(`${kind} ${seat}`, () => MISSILES[kind](CLOTH[seat]));
  sprites.copyTransformed(ctx, sprite, spot, 1, Math.atan2(y - rise * (1 - 2 * along), x));
}

function paintRing(render: RenderState, burst: Burst, radius: number): void {
  const { ctx } = render;
  inMapSpace(render, () => {
    ctx.strokeStyle = ctx.fillStyle = CLOTH[burst.seat][0];
    ctx.lineWidth = 0.16;
    circle(ctx, burst, radius);
    ctx.stroke();
    ctx.globalAlpha *= 0.18;
    ctx.fill();
  });
}

/** Puffs of smoke in a circle, `reach` cells from the burst. */
function paintSmoke(
  render: RenderState,
  burst: Burst,
  count: number,
  reach: number,
  size: number,
): void {
  const { ctx, projection, sprites, reducesMotion } = render;
  if (reducesMotion) return;
  const sprite = sprites.get(`smoke-${size}`, smoke, sprites.scale * size);
  const { x, y } = projection.toCanvas(burst);
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * (index + noise(burst.at))) / count;
    const distance = reach * projection.cell * (0.6 + 0.4 * noise(angle));
    sprites.copy(ctx, sprite, {
      x: x + Math.cos(angle) * distance,
      y: y + Math.sin(angle) * distance * 0.7,
    });
  }
}

export function paintBurst(render: RenderState, burst: Burst): void {
  const { ctx, projection, sprites, clock, reducesMotion } = render;
  const age = (clock - burst.at) / BURST_MS[burst.kind];
  const spread = reducesMotion ? 1 : 1 - (1 - age) ** 3;
  const overhead = above(render, burst, HEAD + spread * 40);
  overhead.x += (noise(burst.at + burst.x) - 0.5) * projection.cell;
  overhead.y = Math.max(overhead.y, projection.cell / 2);
  const paintImpact = (size: number): void => {
    if (reducesMotion) return;
    const spot = above(render, burst, CHEST);
    sprites.copyTransformed(ctx, sprites.get('impact', impact), spot, size * spread, burst.at);
  };
  ctx.globalAlpha = 1 - age ** 3;
  switch (burst.kind) {
    case 'arrival':
      paintRing(render, burst, 0.8 + spread * 1.2);
      paintSmoke(render, burst, 5, 0.8 + spread, 0.55);
      break;
    case 'splash':
      paintRing(render, burst, SPLASH_RADIUS * spread);
      paintSmoke(render, burst, 6, SPLASH_RADIUS * spread, 0.8);
      paintImpact(1.2);
      break;
    case 'spark':
      paintImpact(0.8);
      break;
    case 'heal':
      sprites.copy(ctx, sprites.get('cross', healingCross), overhead);
      break;
    case 'number':
      label(ctx, `−${burst.damage}`, overhead, Math.max(10, projection.cell * 0.75), HARM);
      break;
    case 'death':
      sprites.copy(
        ctx,
        sprites.get('stars', dizzyStars),
        above(render, burst, CHEST + spread * 24),
      );
      break;
    case 'collapse':
      paintSmoke(render, burst, 9, 3.6 * spread, 2.2);
      paintSmoke(render, burst, 4, 1.4 * spread, 2.2);
      break;
  }
  ctx.globalAlpha = 1;
}
