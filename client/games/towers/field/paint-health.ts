import type { Seat } from '../../../../shared/engine/seat.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import { CLOTH, INK } from '../../../art/palette.ts';
import { baseOf, feetOf, heightOf } from './anchors.ts';
import { label, type Surface } from './canvas.ts';
import type { Entity } from './entities.ts';
import { COLOURS } from './palette.ts';
import { boxOf, type Point } from './projection.ts';

interface Health {
  seat: Seat;
  health: number;
  trailingHealth: number;
}

function paintBar({ ctx }: Surface, top: Point, width: number, height: number, bar: Health): void {
  const [x, y] = [Math.round(top.x - width / 2), Math.round(top.y)];
  const edge = Math.ceil(height / 5);
  const fillTo = (percent: number, colour: string): void => {
    ctx.fillStyle = colour;
    ctx.fillRect(x, y, (Math.round(width) * percent) / 100, Math.round(height));
  };
  ctx.fillStyle = INK;
  ctx.fillRect(x - edge, y - edge, Math.round(width) + 2 * edge, Math.round(height) + 2 * edge);
  fillTo(100, '#3a4168');
  fillTo(bar.trailingHealth, COLOURS.text);
  fillTo(bar.health, CLOTH[bar.seat][0]);
}

/** Returns the middle of the bar's lower edge. */
export function paintTowerBar(
  surface: Surface,
  site: TowerSite,
  health: number,
  trailingHealth = health,
): Point {
  const { cell } = surface.projection;
  const { x, y } = baseOf(surface, site);
  const height = Math.max(4, cell * 0.36);
  const top = { x, y: y + cell * 0.35 };
  const width = cell * boxOf(site).width * 0.72;
  paintBar(surface, top, width, height, { seat: site.seat, health, trailingHealth });
  return { x, y: top.y + height };
}

export function paintHealth(surface: Surface, entity: Entity): void {
  const { state, trailingHealth } = entity;
  const { ctx, projection, sprites } = surface;
  if (state.site) {
    const { x, y } = paintTowerBar(surface, state.site, state.health, trailingHealth);
    const size = Math.max(11, projection.cell * 0.7);
    if (state.health < 100)
      label(ctx, `${state.health}%`, { x, y: y + size * 0.7 }, size, COLOURS.text);
  } else if (trailingHealth < 100) {
    const { x, y } = feetOf(surface, state.arms.code, entity, entity.scale);
    const height = Math.max(3, 9 * sprites.scale);
    const top = {
      x,
      y: Math.max(1, y - heightOf(surface, state.arms.code) * entity.scale - height),
    };
    paintBar(surface, top, 70 * sprites.scale * entity.scale, height, { ...state, trailingHealth });
  }
}
