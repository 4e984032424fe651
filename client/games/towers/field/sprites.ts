import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import ruins from 'game-icon:castle-ruins';
import stones from 'game-icon:stone-pile';
import { LOOKS, towerFigure } from '../art.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { girthOf } from './figures.ts';
import { boxOf } from './projection.ts';

/** Sprites are painted on the icons' grid, with a margin for their outline. */
const GRID = 512;
const MARGIN = 32;
const MIDDLE = { x: GRID / 2, y: GRID / 2 };
const BADGE = 'M6 256a250 250 0 1 0 500 0a250 250 0 1 0-500 0';
const SHIELD = 'M20 12H492V290Q492 440 256 524Q20 440 20 290Z';

export interface Sprite {
  image: HTMLCanvasElement;
  /** Its side, in the picture's pixels. */
  size: number;
}

function shade(pen: CanvasRenderingContext2D, top: string, bottom: string): CanvasGradient {
  const gradient = pen.createLinearGradient(0, 0, 0, GRID);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

/** One side carries round badges, and the other shields. */
function paintUnit(
  pen: CanvasRenderingContext2D,
  { code }: Card,
  seat: Seat,
  facesLeft: boolean,
): void {
  const trace = new Path2D(seat === 0 ? BADGE : SHIELD);
  pen.strokeStyle = COLOURS.well;
  pen.lineWidth = 44;
  pen.stroke(trace);
  pen.fillStyle = shade(pen, seat === 0 ? '#ffd592' : '#b4ecff', SIDE_COLOURS[seat]);
  pen.fill(trace);
  pen.translate(MIDDLE.x, MIDDLE.y - (seat === 0 ? 0 : 16));
  pen.scale(facesLeft ? -0.76 : 0.76, 0.76);
  pen.translate(-MIDDLE.x, -MIDDLE.y);
  pen.fillStyle = COLOURS.night;
  pen.fill(new Path2D(LOOKS[code].figure));
}

function paintBuilding(
  pen: CanvasRenderingContext2D,
  outline: string,
  top: string,
  bottom: string,
): void {
  const path = new Path2D(outline);
  pen.strokeStyle = COLOURS.well;
  pen.lineWidth = 40;
  pen.stroke(path);
  pen.fillStyle = shade(pen, top, bottom);
  pen.fill(path);
}

/** Each figure is painted once for a size of cell, and copied from then on. */
export class Sprites {
  private readonly painted = new Map<string, Sprite>();

  constructor(
    private readonly cell: number,
    private readonly density: number,
  ) {}

  unit(card: Card, seat: Seat, facesLeft: boolean): Sprite {
    return this.get(`${card.code} ${seat} ${facesLeft}`, girthOf(card), (pen) =>
      paintUnit(pen, card, seat, facesLeft),
    );
  }

  tower(site: TowerSite): Sprite {
    return this.get(site.name, boxOf(site).width * 1.08, (pen) =>
      paintBuilding(pen, towerFigure(site), COLOURS.text, SIDE_COLOURS[site.seat]),
    );
  }

  rubble(site: TowerSite): Sprite {
    return this.get(`${site.name} rubble`, boxOf(site).width * 0.8, (pen) =>
      paintBuilding(pen, site.place === 'main' ? ruins : stones, COLOURS.stone, '#343b58'),
    );
  }

  private get(key: string, cells: number, paint: (pen: CanvasRenderingContext2D) => void): Sprite {
    const known = this.painted.get(key);
    if (known) return known;
    const size = cells * this.cell;
    const image = document.createElement('canvas');
    image.width = image.height = Math.ceil(size * this.density);
    const pen = image.getContext('2d');
    if (pen) {
      const scale = image.width / (GRID + 2 * MARGIN);
      pen.scale(scale, scale);
      pen.translate(MARGIN, MARGIN);
      pen.lineJoin = 'round';
      paint(pen);
    }
    this.painted.set(key, { image, size });
    return { image, size };
  }
}

export function stamp(
  pen: CanvasRenderingContext2D,
  { image, size }: Sprite,
  x: number,
  y: number,
  scale = 1,
): void {
  const side = size * scale;
  pen.drawImage(image, x - side / 2, y - side / 2, side, side);
}
