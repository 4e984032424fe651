import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import ruins from 'game-icon:castle-ruins';
import stones from 'game-icon:stone-pile';
import { CARD_ART, towerIcon } from '../art.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { widthOf } from './entities.ts';
import { boxOf } from './projection.ts';

/** Sprites are painted on the icons' grid, with a margin for their outline. */
const GRID = 512;
const MARGIN = 32;
const MIDDLE = { x: GRID / 2, y: GRID / 2 };
const BADGE = 'M6 256a250 250 0 1 0 500 0a250 250 0 1 0-500 0';
const SHIELD = 'M20 12H492V290Q492 440 256 524Q20 440 20 290Z';

export interface Sprite {
  image: HTMLCanvasElement;
  /** The side length, in CSS pixels. */
  size: number;
}

function shade(ctx: CanvasRenderingContext2D, top: string, bottom: string): CanvasGradient {
  const gradient = ctx.createLinearGradient(0, 0, 0, GRID);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

/** Seat 0's units are round badges, and seat 1's are shields. */
function paintUnit(
  ctx: CanvasRenderingContext2D,
  { code }: Card,
  seat: Seat,
  facesLeft: boolean,
): void {
  const trace = new Path2D(seat === 0 ? BADGE : SHIELD);
  ctx.strokeStyle = COLOURS.well;
  ctx.lineWidth = 44;
  ctx.stroke(trace);
  ctx.fillStyle = shade(ctx, seat === 0 ? '#ffd592' : '#b4ecff', SIDE_COLOURS[seat]);
  ctx.fill(trace);
  ctx.translate(MIDDLE.x, MIDDLE.y - (seat === 0 ? 0 : 16));
  ctx.scale(facesLeft ? -0.76 : 0.76, 0.76);
  ctx.translate(-MIDDLE.x, -MIDDLE.y);
  ctx.fillStyle = COLOURS.night;
  ctx.fill(new Path2D(CARD_ART[code].icon));
}

function paintBuilding(
  ctx: CanvasRenderingContext2D,
  outline: string,
  top: string,
  bottom: string,
): void {
  const path = new Path2D(outline);
  ctx.strokeStyle = COLOURS.well;
  ctx.lineWidth = 40;
  ctx.stroke(path);
  ctx.fillStyle = shade(ctx, top, bottom);
  ctx.fill(path);
}

/** A cache of sprites, each painted once for a given cell size. */
export class Sprites {
  private readonly painted = new Map<string, Sprite>();

  constructor(
    private readonly cell: number,
    private readonly pixelRatio: number,
  ) {}

  unit(card: Card, seat: Seat, facesLeft: boolean): Sprite {
    return this.get(`${card.code} ${seat} ${facesLeft}`, widthOf(card), (ctx) =>
      paintUnit(ctx, card, seat, facesLeft),
    );
  }

  tower(site: TowerSite): Sprite {
    return this.get(site.name, boxOf(site).width * 1.08, (ctx) =>
      paintBuilding(ctx, towerIcon(site), COLOURS.text, SIDE_COLOURS[site.seat]),
    );
  }

  rubble(site: TowerSite): Sprite {
    return this.get(`${site.name} rubble`, boxOf(site).width * 0.8, (ctx) =>
      paintBuilding(ctx, site.place === 'main' ? ruins : stones, COLOURS.stone, '#343b58'),
    );
  }

  private get(key: string, cells: number, paint: (ctx: CanvasRenderingContext2D) => void): Sprite {
    const known = this.painted.get(key);
    if (known) return known;
    const size = cells * this.cell;
    const image = document.createElement('canvas');
    image.width = image.height = Math.ceil(size * this.pixelRatio);
    const ctx = image.getContext('2d');
    if (ctx) {
      const scale = image.width / (GRID + 2 * MARGIN);
      ctx.scale(scale, scale);
      ctx.translate(MARGIN, MARGIN);
      ctx.lineJoin = 'round';
      paint(ctx);
    }
    this.painted.set(key, { image, size });
    return { image, size };
  }
}

export function paintSprite(
  ctx: CanvasRenderingContext2D,
  { image, size }: Sprite,
  x: number,
  y: number,
  scale = 1,
): void {
  const side = size * scale;
  ctx.drawImage(image, x - side / 2, y - side / 2, side, side);
}
