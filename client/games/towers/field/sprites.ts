import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import { toSprite, type Sprite } from '../../../art/canvas.ts';
import { fill, line, oval, place, type Drawing } from '../../../art/drawing.ts';
import { CLOTH } from '../../../art/palette.ts';
import { clamp } from '../../../ui/easing.ts';
import { drawCracks, drawRuin, drawTower, UNITS_PER_CELL } from '../figures/buildings.ts';
import { CARD_ART, drawCard } from '../figures/card-art.ts';
import type { Frame } from '../figures/frames.ts';
import type { Point } from './projection.ts';

/** The drawing units of a figure that fill one cell. */
const FIGURE_UNITS_PER_CELL = 46;
/** Small cells get figures that are larger in proportion, to keep their faces readable. */
const SMALL_CELL = { pixels: 14, maxGrowth: 1.2 };
/** Below this percentage of its health, a tower shows cracks. */
const CRACKED_BELOW = 50;

/** The first side stands on rings and the second on diamonds, so they differ without colour. */
function drawBase(seat: Seat): Drawing {
  const outline = seat === 0 ? oval(0, 0, 42, 17) : 'M-52 0L0 -22L52 0L0 22Z';
  return [fill(outline, `${CLOTH[seat][0]}59`), line(outline, 5, CLOTH[seat][0])];
}

/** A scaled or mirrored copy, which is much cheaper than painting the drawing again. */
function resized(sprite: Sprite, scale: number, isMirrored: boolean): Sprite {
  const { width, height } = sprite.image;
  const image = document.createElement('canvas');
  image.width = Math.ceil(width * scale);
  image.height = Math.ceil(height * scale);
  const ctx = image.getContext('2d');
  ctx?.setTransform(isMirrored ? -scale : scale, 0, 0, scale, isMirrored ? image.width : 0, 0);
  ctx?.drawImage(sprite.image, 0, 0);
  const left = Math.round(sprite.left * scale);
  return {
    image,
    left: isMirrored ? -left - image.width : left,
    top: Math.round(sprite.top * scale),
  };
}

/** A cache of sprites, each painted once for a given cell size. */
export class Sprites {
  /** CSS pixels for each drawing unit of a figure or an effect. */
  readonly scale: number;
  private readonly painted = new Map<string, Sprite>();
  private hasPaintedPose = false;

  constructor(
    private readonly cell: number,
    private readonly pixelRatio: number,
  ) {
    const growth = clamp(SMALL_CELL.pixels / cell, 1, SMALL_CELL.maxGrowth);
    this.scale = (cell * growth) / FIGURE_UNITS_PER_CELL;
  }

  /** Call it before each frame of an animation. */
  startFrame(): void {
    this.hasPaintedPose = false;
  }

  /** Only one new pose is painted in a frame, to keep it short. Others stand idle until their turn. */
  unit(code: CardCode, seat: Seat, frame: Frame, facesLeft: boolean, scale = 1): Sprite {
    const key = `${code} ${seat} ${frame}`;
    if (frame !== 'idle' && !this.painted.has(key)) {
      if (this.hasPaintedPose) return this.unit(code, seat, 'idle', facesLeft, scale);
      this.hasPaintedPose = true;
    }
    const isDown = frame === 'falling' || frame === 'fallen';
    const facesHome = facesLeft !== (seat === 1);
    const sprite = this.get(key, () =>
      place(
        { scale: CARD_ART[code].size, isMirrored: seat === 1 },
        !isDown && drawBase(seat),
        drawCard(code, seat, frame),
      ),
    );
    if (scale === 1 && !facesHome) return sprite;
    return this.cached(`${key} ${facesHome} ${scale}`, () => resized(sprite, scale, facesHome));
  }

  /** A `health` of null gives the tower's ruin. */
  tower(site: TowerSite, health: number | null): Sprite {
    const state = health === null ? 'ruin' : health < CRACKED_BELOW ? 'cracked' : 'whole';
    return this.get(
      `${site.name} ${state}`,
      () =>
        state === 'ruin'
          ? drawRuin(site)
          : [drawTower(site), state === 'cracked' && drawCracks(site)],
      this.cell / UNITS_PER_CELL,
    );
  }

  /** `draw` is called only the first time that `key` is asked for. */
  get(key: string, draw: () => Drawing, scale = this.scale): Sprite {
    return this.cached(key, () => toSprite(draw(), scale * this.pixelRatio));
  }

  /** Copies onto whole pixels, which is sharp, and much faster than resampling. */
  copy(ctx: CanvasRenderingContext2D, { image, left, top }: Sprite, { x, y }: Point): void {
    const ratio = this.pixelRatio;
    ctx.drawImage(
      image,
      (Math.round(x * ratio) + left) / ratio,
      (Math.round(y * ratio) + top) / ratio,
      image.width / ratio,
      image.height / ratio,
    );
  }

  /** For brief effects. `turn` is in radians. */
  copyTransformed(
    ctx: CanvasRenderingContext2D,
    sprite: Sprite,
    at: Point,
    scale: number,
    turn = 0,
  ): void {
    ctx.save();
    ctx.translate(at.x, at.y);
    ctx.rotate(turn);
    ctx.scale(scale, scale);
    this.copy(ctx, sprite, { x: 0, y: 0 });
    ctx.restore();
  }

  private cached(key: string, paint: () => Sprite): Sprite {
    const sprite = this.painted.get(key) ?? paint();
    this.painted.set(key, sprite);
    return sprite;
  }
}
