import { TOWER_SITES, type TowerSite } from '../../../../shared/games/towers/map.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import { label, onMap, type Brush } from './brush.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { BURST_MS } from './effects.ts';
import { girthOf, isAttacking, isWalking, type Figure } from './figures.ts';
import { boxOf, middleOf, type Point } from './projection.ts';
import { stamp } from './sprites.ts';

const LUNGE_MS = 260;
const FLINCH_MS = 160;
const DROP_MS = 200;

/** From 0 at `since` to 1 when `ms` have passed. */
const progress = (clock: number, since: number | null, ms: number): number =>
  since === null ? 0 : Math.min(1, (clock - since) / ms);

const flinchOf = ({ clock, isCalm }: Brush, { hurtAt }: Figure): number =>
  isCalm ? 0 : 1 - progress(clock, hurtAt, FLINCH_MS);

function paintUnit(brush: Brush, figure: Figure, card: Card): void {
  const { pen, projection, sprites, clock, isCalm } = brush;
  const { pose, aim } = figure;
  const motion = isCalm ? 0 : 1;
  const lunge = motion * 0.55 * Math.sin(Math.PI * progress(clock, figure.struckAt, LUNGE_MS));
  const { x, y } = projection.toPicture({
    x: figure.x + Math.cos(aim) * lunge,
    y: figure.y + Math.sin(aim) * lunge,
  });
  const sprite = sprites.unit(card, pose.seat, figure.facesLeft);
  const death = progress(clock, figure.diedAt, BURST_MS.death);
  const stride = isWalking(pose) ? Math.sin(clock * (0.006 + card.speed * 0.02) + pose.id) : 0;
  const windUp = isAttacking(pose) ? (figure.facesLeft ? 0.22 : -0.22) : 0;
  const drop = 1 - progress(clock, figure.bornAt, DROP_MS);

  pen.save();
  pen.globalAlpha = 1 - death;
  pen.fillStyle = 'rgb(0 0 0 / 40%)';
  pen.beginPath();
  const size = sprite.size * figure.scale;
  pen.ellipse(x, y + size * 0.4, size * 0.44, size * 0.16, 0, 0, 2 * Math.PI);
  pen.fill();
  pen.translate(x, y - motion * Math.abs(stride) * projection.cell * 0.14);
  pen.rotate(windUp + motion * (stride * 0.06 + death * 1.3));
  const flinch = flinchOf(brush, figure);
  stamp(
    pen,
    sprite,
    0,
    0,
    figure.scale * (1 + motion * (drop * 0.35 - death * 0.4) - flinch * 0.12),
  );
  pen.restore();
}

function paintTower(brush: Brush, figure: Figure, site: TowerSite): void {
  const { pen, projection, sprites, clock, isCalm } = brush;
  const { x, y } = projection.toPicture(figure);
  const sprite = sprites.tower(site);
  const fall = progress(clock, figure.diedAt, BURST_MS.collapse * 0.7);
  const shake =
    Math.sin(clock / 14) *
    projection.cell *
    (fall > 0 && !isCalm ? 0.2 : flinchOf(brush, figure) * 0.1);
  pen.save();
  pen.globalAlpha = 1 - fall * fall;
  pen.translate(x + shake, y + sprite.size * 0.4);
  if (!isCalm) {
    pen.rotate(fall * fall * 0.35);
    pen.scale(1, 1 - fall * fall * 0.8);
  }
  stamp(pen, sprite, 0, -sprite.size * 0.46);
  pen.restore();
}

function paintHealth({ pen, projection }: Brush, figure: Figure): void {
  const { pose, trail } = figure;
  const { cell } = projection;
  if (!pose.site && trail === 100) return;
  const cells = pose.site ? boxOf(pose.site).width : girthOf(pose.arms) * figure.scale;
  const width = cell * cells * 0.9;
  const height = Math.max(3, cell * (pose.site ? 0.42 : 0.24));
  const middle = projection.toPicture(figure);
  const rise = (cell * cells) / 2;
  const bar: Point = {
    x: middle.x - width / 2,
    y: pose.site ? middle.y + rise - height / 2 : middle.y - rise - height,
  };
  pen.fillStyle = COLOURS.well;
  pen.fillRect(bar.x - 1, bar.y - 1, width + 2, height + 2);
  pen.fillStyle = COLOURS.text;
  pen.fillRect(bar.x, bar.y, (width * trail) / 100, height);
  pen.fillStyle = SIDE_COLOURS[pose.seat];
  pen.fillRect(bar.x, bar.y, (width * pose.health) / 100, height);
  if (!pose.site || pose.health === 100) return;
  const size = Math.max(10, cell * 0.7);
  label(
    pen,
    `${pose.health}%`,
    { x: middle.x, y: bar.y + height + size * 0.7 },
    size,
    COLOURS.text,
  );
}

/** A platform under each tower that stands, and rubble where one stood. */
export function paintSites(brush: Brush, figures: Map<number, Figure>): void {
  const { pen, projection, sprites } = brush;
  for (const site of TOWER_SITES) {
    const box = boxOf(site);
    if (figures.get(-site.number)?.diedAt !== null) {
      const { x, y } = projection.toPicture(middleOf(box));
      stamp(pen, sprites.rubble(site), x, y);
      continue;
    }
    onMap(brush, () => {
      pen.beginPath();
      pen.roundRect(box.x, box.y, box.width, box.height, 0.6);
      pen.fillStyle = '#262d48';
      pen.fill();
      pen.strokeStyle = '#444e78';
      pen.lineWidth = 0.14;
      pen.stroke();
    });
  }
}

export function paintFigures(brush: Brush, figures: Map<number, Figure>): void {
  const depthOf = (figure: Figure): number =>
    figure.pose.site ? -1 : brush.projection.toPicture(figure).y;
  const backToFront = [...figures.values()].sort((a, b) => depthOf(a) - depthOf(b));
  for (const figure of backToFront) {
    if (figure.pose.site) paintTower(brush, figure, figure.pose.site);
    else paintUnit(brush, figure, figure.pose.arms);
  }
  for (const figure of backToFront) if (figure.diedAt === null) paintHealth(brush, figure);
}
