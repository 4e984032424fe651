import { TOWER_SITES, type TowerSite } from '../../../../shared/games/towers/map.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import { label, inMapSpace, type RenderState } from './canvas.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { BURST_MS } from './effects.ts';
import { widthOf, isAttacking, isWalking, type Entity } from './entities.ts';
import { boxOf, middleOf, type Point } from './projection.ts';
import { paintSprite } from './sprites.ts';

const LUNGE_MS = 260;
const FLINCH_MS = 160;
const DROP_MS = 200;

/** From 0 at `since` to 1 when `ms` have passed. */
const progress = (clock: number, since: number | null, ms: number): number =>
  since === null ? 0 : Math.min(1, (clock - since) / ms);

const flinchOf = ({ clock, reducesMotion }: RenderState, { hurtAt }: Entity): number =>
  reducesMotion ? 0 : 1 - progress(clock, hurtAt, FLINCH_MS);

function paintUnit(render: RenderState, entity: Entity, card: Card): void {
  const { ctx, projection, sprites, clock, reducesMotion } = render;
  const { state, aim } = entity;
  const motion = reducesMotion ? 0 : 1;
  const lunge = motion * 0.55 * Math.sin(Math.PI * progress(clock, entity.struckAt, LUNGE_MS));
  const { x, y } = projection.toCanvas({
    x: entity.x + Math.cos(aim) * lunge,
    y: entity.y + Math.sin(aim) * lunge,
  });
  const sprite = sprites.unit(card, state.seat, entity.facesLeft);
  const death = progress(clock, entity.diedAt, BURST_MS.death);
  const stride = isWalking(state) ? Math.sin(clock * (0.006 + card.speed * 0.02) + state.id) : 0;
  const windUp = isAttacking(state) ? (entity.facesLeft ? 0.22 : -0.22) : 0;
  const drop = 1 - progress(clock, entity.spawnedAt, DROP_MS);

  ctx.save();
  ctx.globalAlpha = 1 - death;
  ctx.fillStyle = 'rgb(0 0 0 / 40%)';
  ctx.beginPath();
  const size = sprite.size * entity.scale;
  ctx.ellipse(x, y + size * 0.4, size * 0.44, size * 0.16, 0, 0, 2 * Math.PI);
  ctx.fill();
  ctx.translate(x, y - motion * Math.abs(stride) * projection.cell * 0.14);
  ctx.rotate(windUp + motion * (stride * 0.06 + death * 1.3));
  const flinch = flinchOf(render, entity);
  paintSprite(
    ctx,
    sprite,
    0,
    0,
    entity.scale * (1 + motion * (drop * 0.35 - death * 0.4) - flinch * 0.12),
  );
  ctx.restore();
}

function paintTower(render: RenderState, entity: Entity, site: TowerSite): void {
  const { ctx, projection, sprites, clock, reducesMotion } = render;
  const { x, y } = projection.toCanvas(entity);
  const sprite = sprites.tower(site);
  const fall = progress(clock, entity.diedAt, BURST_MS.collapse * 0.7);
  const shake =
    Math.sin(clock / 14) *
    projection.cell *
    (fall > 0 && !reducesMotion ? 0.2 : flinchOf(render, entity) * 0.1);
  ctx.save();
  ctx.globalAlpha = 1 - fall * fall;
  ctx.translate(x + shake, y + sprite.size * 0.4);
  if (!reducesMotion) {
    ctx.rotate(fall * fall * 0.35);
    ctx.scale(1, 1 - fall * fall * 0.8);
  }
  paintSprite(ctx, sprite, 0, -sprite.size * 0.46);
  ctx.restore();
}

function paintHealth({ ctx, projection }: RenderState, entity: Entity): void {
  const { state, trailingHealth } = entity;
  const { cell } = projection;
  if (!state.site && trailingHealth === 100) return;
  const cells = state.site ? boxOf(state.site).width : widthOf(state.arms) * entity.scale;
  const width = cell * cells * 0.9;
  const height = Math.max(3, cell * (state.site ? 0.42 : 0.24));
  const middle = projection.toCanvas(entity);
  const rise = (cell * cells) / 2;
  const bar: Point = {
    x: middle.x - width / 2,
    y: state.site ? middle.y + rise - height / 2 : middle.y - rise - height,
  };
  ctx.fillStyle = COLOURS.well;
  ctx.fillRect(bar.x - 1, bar.y - 1, width + 2, height + 2);
  ctx.fillStyle = COLOURS.text;
  ctx.fillRect(bar.x, bar.y, (width * trailingHealth) / 100, height);
  ctx.fillStyle = SIDE_COLOURS[state.seat];
  ctx.fillRect(bar.x, bar.y, (width * state.health) / 100, height);
  if (!state.site || state.health === 100) return;
  const size = Math.max(10, cell * 0.7);
  label(
    ctx,
    `${state.health}%`,
    { x: middle.x, y: bar.y + height + size * 0.7 },
    size,
    COLOURS.text,
  );
}

/** A platform under each tower that stands, and rubble where one stood. */
export function paintSites(render: RenderState, entities: Map<number, Entity>): void {
  const { ctx, projection, sprites } = render;
  for (const site of TOWER_SITES) {
    const box = boxOf(site);
    if (entities.get(-site.number)?.diedAt !== null) {
      const { x, y } = projection.toCanvas(middleOf(box));
      paintSprite(ctx, sprites.rubble(site), x, y);
      continue;
    }
    inMapSpace(render, () => {
      ctx.beginPath();
      ctx.roundRect(box.x, box.y, box.width, box.height, 0.6);
      ctx.fillStyle = '#262d48';
      ctx.fill();
      ctx.strokeStyle = '#444e78';
      ctx.lineWidth = 0.14;
      ctx.stroke();
    });
  }
}

export function paintEntities(render: RenderState, entities: Map<number, Entity>): void {
  const depthOf = (entity: Entity): number =>
    entity.state.site ? -1 : render.projection.toCanvas(entity).y;
  const backToFront = [...entities.values()].sort((a, b) => depthOf(a) - depthOf(b));
  for (const entity of backToFront) {
    if (entity.state.site) paintTower(render, entity, entity.state.site);
    else paintUnit(render, entity, entity.state.arms);
  }
  for (const entity of backToFront) if (entity.diedAt === null) paintHealth(render, entity);
}
