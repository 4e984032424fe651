import { INK } from '../../../art/palette.ts';
import { pointOf } from './layout.ts';
import type { Stage } from './paint-blows.ts';
import type { Frame } from './scene.ts';
import { easeOut, ramp } from './timing.ts';

/** A heavier hit has a larger and warmer number. Sizes are in the units of a drawing. */
function styleOf(damage: number): { size: number; colour: string } {
  if (damage >= 20) return { size: 38, colour: '#ff8585' };
  return damage >= 10 ? { size: 32, colour: '#ffe45c' } : { size: 25, colour: '#fff' };
}

function toImage(damage: number, scale: number): HTMLCanvasElement {
  const { size, colour } = styleOf(damage);
  const pixels = size * scale;
  const text = `−${damage}`;
  const image = document.createElement('canvas');
  image.width = Math.ceil(pixels * (0.72 * text.length + 0.3));
  image.height = Math.ceil(pixels * 1.2);
  const ctx = image.getContext('2d');
  if (!ctx) return image;
  ctx.font = `900 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  ctx.textAlign = 'center';
  ctx.lineJoin = 'round';
  ctx.lineWidth = pixels * 0.26;
  ctx.strokeStyle = INK;
  ctx.fillStyle = colour;
  ctx.strokeText(text, image.width / 2, pixels * 0.96);
  ctx.fillText(text, image.width / 2, pixels * 0.96);
  return image;
}

/** Paints the damage that units have taken, from one image of each number. */
export class DamageNumbers {
  private readonly images = new Map<number, HTMLCanvasElement>();

  /** `scale` is the canvas pixels for each unit of a drawing. */
  constructor(private readonly scale: number) {}

  paint({ ctx, layout, spotOf }: Stage, numbers: Frame['numbers']): void {
    for (const { side, index, damage, age } of numbers) {
      const image = this.images.get(damage) ?? toImage(damage, this.scale);
      this.images.set(damage, image);
      const rise = 22 * easeOut(ramp(age, 0, 0.4));
      // Above a unit in a column is the next unit's name plate, so its number goes beside it.
      const [forward, up] = layout.kind === 'columns' ? [-52, 48] : [-8, 128];
      const { x, y } = pointOf(spotOf(side, index), side, forward, up + rise);
      const left = Math.min(Math.max(0, x - image.width / 2), layout.width - image.width);
      const top = Math.max(layout.ceiling, y - image.height / 2);
      ctx.globalAlpha = 1 - ramp(age, 0.8, 1);
      ctx.drawImage(image, Math.round(left), Math.round(top));
    }
    ctx.globalAlpha = 1;
  }
}
