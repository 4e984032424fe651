import { boundsOf } from './bounds.ts';
import type { Drawing, Group, Part, Shape } from './drawing.ts';

/** A drawing that has been painted. `left` and `top` lead from its origin to the image's corner. */
export interface Sprite {
  image: HTMLCanvasElement;
  left: number;
  top: number;
}

/** Sharper than twice the page's pixels costs an old phone frames, and shows little more. */
export const canvasPixelRatio = (): number => Math.min(2, devicePixelRatio);

function paintShape(ctx: CanvasRenderingContext2D, shape: Shape): void {
  const path = new Path2D(shape.path);
  if (shape.fill) {
    ctx.fillStyle = shape.fill;
    ctx.fill(path);
  }
  if (shape.stroke) {
    ctx.strokeStyle = shape.stroke;
    ctx.lineWidth = shape.strokeWidth ?? 1;
    ctx.lineJoin = ctx.lineCap = 'round';
    ctx.stroke(path);
  }
}

function transform(ctx: CanvasRenderingContext2D, { x, y, turn, scale, isMirrored }: Group): void {
  ctx.translate(x, y);
  ctx.rotate((turn * Math.PI) / 180);
  ctx.scale(isMirrored ? -scale : scale, scale);
}

/** Paints every shape, which is too slow for each frame of an animation. See `PartPainter`. */
export function paint(ctx: CanvasRenderingContext2D, drawing: Drawing): void {
  if (!drawing) return;
  if (Array.isArray(drawing)) for (const each of drawing) paint(ctx, each);
  else if ('part' in drawing) paint(ctx, drawing.part);
  else if ('path' in drawing) paintShape(ctx, drawing);
  else {
    ctx.save();
    transform(ctx, drawing);
    paint(ctx, drawing.content);
    ctx.restore();
  }
}

/** Paints a drawing on a canvas that just fits it, at `scale` pixels for each of its units. */
export function toSprite(drawing: Drawing, scale: number, painter = { paint }): Sprite {
  const bounds = boundsOf(drawing);
  // A transparent pixel all round keeps the edges smooth when the sprite is turned.
  const left = Math.floor(bounds.left * scale) - 1;
  const top = Math.floor(bounds.top * scale) - 1;
  const image = document.createElement('canvas');
  image.width = Math.ceil(bounds.right * scale) + 1 - left;
  image.height = Math.ceil(bounds.bottom * scale) + 1 - top;
  const ctx = image.getContext('2d');
  if (ctx) {
    ctx.setTransform(scale, 0, 0, scale, -left, -top);
    painter.paint(ctx, drawing);
  }
  return { image, left, top };
}

/** Copies a sprite on whole pixels. Without a GPU, that is ten times as fast as turning or scaling it. */
export function stamp(ctx: CanvasRenderingContext2D, sprite: Sprite, x: number, y: number): void {
  ctx.drawImage(sprite.image, Math.round(x) + sprite.left, Math.round(y) + sprite.top);
}

/** Paints drawings quickly, by keeping a sprite of each of their parts. */
export class PartPainter {
  private readonly sprites = new WeakMap<Part, Sprite>();

  /** `scale` is the canvas pixels for each unit at which parts look sharpest. */
  constructor(private readonly scale: number) {}

  paint(ctx: CanvasRenderingContext2D, drawing: Drawing): void {
    if (!drawing) return;
    if (Array.isArray(drawing)) for (const each of drawing) this.paint(ctx, each);
    else if ('path' in drawing) paintShape(ctx, drawing);
    else if ('part' in drawing) {
      const { image, left, top } = this.spriteOf(drawing);
      const { scale } = this;
      ctx.drawImage(image, left / scale, top / scale, image.width / scale, image.height / scale);
    } else {
      ctx.save();
      transform(ctx, drawing);
      this.paint(ctx, drawing.content);
      ctx.restore();
    }
  }

  private spriteOf(part: Part): Sprite {
    const sprite = this.sprites.get(part) ?? toSprite(part.part, this.scale);
    this.sprites.set(part, sprite);
    return sprite;
  }
}
