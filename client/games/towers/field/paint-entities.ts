import type { Card } from '../../../../shared/games/towers/cards.ts';
import { TOWER_SITES, type TowerSite } from '../../../../shared/games/towers/map.ts';
import { baseOf, feetOf } from './anchors.ts';
import { FLINCH_MS, frameOf, STRIKE_MS } from './animation.ts';
import type { RenderState, Surface } from './canvas.ts';
import { BURST_MS } from './effects.ts';
import { isAttacking, type Entity } from './entities.ts';
import { paintHealth } from './paint-health.ts';
import type { Point } from './projection.ts';

const DROP_MS = 200;
/** In cells. */
const LUNGE = 0.45;

/** From 0 at `since` to 1 when `ms` have passed. */
const progress = (clock: number, since: number | null, ms: number): number =>
  since === null ? 0 : Math.min(1, (clock - since) / ms);

/** From a unit to its last target, on the canvas. */
function aimOf({ projection }: Surface, unit: Entity): Point {
  const [from, to] = [projection.toCanvas(unit), projection.toCanvas(unit.aim ?? unit)];
  return { x: to.x - from.x, y: to.y - from.y };
}

function paintUnit(render: RenderState, unit: Entity, card: Card): void {
  const { ctx, projection, sprites, clock, reducesMotion } = render;
  const aim = aimOf(render, unit);
  // In portrait the map is turned, so left on the map says nothing about where the target is.
  const facesTarget =
    projection.isPortrait && isAttacking(unit.state) && Math.abs(aim.x) > projection.cell / 2;
  const facesLeft = facesTarget ? aim.x < 0 : unit.facesLeft;

  const feet = feetOf(render, card.code, unit, unit.scale);
  if (!reducesMotion) {
    const lunge = LUNGE * Math.sin(Math.PI * progress(clock, unit.struckAt, STRIKE_MS));
    const reach = (lunge * projection.cell) / Math.max(1, Math.hypot(aim.x, aim.y));
    const drop = 1 - progress(clock, unit.spawnedAt, DROP_MS) ** 2;
    feet.x += aim.x * reach;
    feet.y += aim.y * reach - drop * projection.cell;
  }
  const frame = frameOf(unit, card, clock, reducesMotion);
  ctx.globalAlpha = 1 - progress(clock, unit.diedAt, BURST_MS.death) ** 4;
  const { seat, scale } = unit.state;
  const sprite = sprites.unit(card.code, seat, frame, facesLeft, scale);
  if (unit.scale === scale) sprites.copy(ctx, sprite, feet);
  else sprites.copyTransformed(ctx, sprite, feet, unit.scale / scale);
  ctx.globalAlpha = 1;
}

function paintTower(render: RenderState, site: TowerSite, tower: Entity | undefined): void {
  const { ctx, projection, sprites, clock, reducesMotion } = render;
  const base = baseOf(render, site);
  if (tower?.diedAt !== null) sprites.copy(ctx, sprites.tower(site, null), base);
  if (!tower) return;

  const sprite = sprites.tower(site, tower.state.health);
  const fall = progress(clock, tower.diedAt, BURST_MS.collapse * 0.6) ** 2;
  const shake = fall > 0 ? 0.2 : 0.1 * (1 - progress(clock, tower.flinchedAt, FLINCH_MS));
  if (!reducesMotion) base.x += Math.sin(clock / 14) * projection.cell * shake;
  ctx.globalAlpha = 1 - fall;
  if (fall === 0 || reducesMotion) sprites.copy(ctx, sprite, base);
  else sprites.copyTransformed(ctx, sprite, base, 1 - fall * 0.4, fall * 0.35);
  ctx.globalAlpha = 1;
}

const sitesBackToFront = (surface: Surface): TowerSite[] =>
  TOWER_SITES.toSorted((a, b) => baseOf(surface, a).y - baseOf(surface, b).y);

/** Towers first, so that they hide no unit. Then the fallen, and then the rest from back to front. */
export function paintEntities(render: RenderState, entities: Map<number, Entity>): void {
  for (const site of sitesBackToFront(render)) paintTower(render, site, entities.get(-site.number));
  const depthOf = (entity: Entity): number =>
    entity.diedAt === null ? render.projection.toCanvas(entity).y : -1;
  const backToFront = [...entities.values()].sort((a, b) => depthOf(a) - depthOf(b));
  for (const entity of backToFront)
    if (!entity.state.site) paintUnit(render, entity, entity.state.arms);
  for (const entity of backToFront) if (entity.diedAt === null) paintHealth(render, entity);
}
