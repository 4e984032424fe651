import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { fieldIn, type View } from '../../../../shared/games/towers/view.ts';
import { baseOf, feetOf } from './anchors.ts';
import type { Context2D } from './canvas.ts';
import { spaceOut } from './crowding.ts';
import { paintGround } from './paint-ground.ts';
import { paintTowerBar } from './paint-health.ts';
import { Projection } from './projection.ts';
import { Sprites } from './sprites.ts';

/** Every mini board has the same pixels, so that they share their ground and sprites. */
export const MINI_SIZE = { width: 520, height: 208 };

const projection = new Projection(MINI_SIZE, 0);
let sprites = new Sprites(projection.cell, 1);
let ground: HTMLCanvasElement | undefined;

// A phone may give a page's canvases back blank after a time in the background.
document.addEventListener(
  'contextrestored',
  () => {
    sprites = new Sprites(projection.cell, 1);
    ground = undefined;
  },
  true,
);

function paintedGround(): HTMLCanvasElement {
  const image = Object.assign(document.createElement('canvas'), MINI_SIZE);
  const ctx = image.getContext('2d');
  if (ctx) paintGround({ ctx, projection, sprites });
  return image;
}

/** A still picture of a view. */
export function paintMiniField(ctx: Context2D, view: View): void {
  const surface = { ctx, projection, sprites };
  const { towers, units } = fieldIn(view);
  ground ??= paintedGround();
  ctx.drawImage(ground, 0, 0);
  for (const [index, site] of TOWER_SITES.entries())
    sprites.copy(ctx, sprites.tower(site, view.towers[index] ?? null), baseOf(surface, site));

  // Nothing shrinks here, since the figures are tiny already.
  const spread = spaceOut(units).map(({ card, seat, x, y, shift }) => ({
    card,
    seat,
    x: x + shift.x,
    y: y + shift.y,
  }));
  for (const unit of spread.sort((a, b) => a.y - b.y)) {
    const { card, seat } = unit;
    sprites.copy(ctx, sprites.unit(card, seat, 'idle', seat === 1), feetOf(surface, card, unit));
  }
  for (const { site, health } of towers) paintTowerBar(surface, site, health);
}
