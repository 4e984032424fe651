import { HARM, WHITE } from '../../../art/palette.ts';
import { paintOutlinedText } from '../../../art/text.ts';
import { easeOut, ramp } from '../../../ui/easing.ts';
import { pointOf } from './layout.ts';
import type { Surface } from './paint-blows.ts';
import type { Frame } from './scene.ts';

/** A heavier hit has a larger and warmer number. Sizes are in the units of a drawing. */
function styleOf(damage: number): { size: number; colour: string } {
  if (damage >= 20) return { size: 44, colour: HARM };
  return damage >= 10 ? { size: 37, colour: '#ffe45c' } : { size: 30, colour: WHITE };
}

function toImage(damage: number, scale: number): HTMLCanvasElement {
  const { size, colour } = styleOf(damage);
  const pixels = size * scale;
  const text = `−${damage}`;
  const image = document.createElement('canvas');
  image.width = Math.ceil(pixels * (0.72 * text.length + 0.3));
  image.height = Math.ceil(pixels * 1.2);
  const ctx = image.getContext('2d');
  if (ctx) paintOutlinedText(ctx, text, { x: image.width / 2, y: pixels * 0.96 }, pixels, colour);
  return image;
}

/** Paints the damage that units have taken, from one image of each number. */
export class DamageNumbers {
  private readonly images = new Map<number, HTMLCanvasElement>();

  /** `scale` is the canvas pixels for each unit of a drawing. */
  constructor(private readonly scale: number) {}

  paint({ ctx, layout, spotOf }: Surface, numbers: Frame['numbers']): void {
    for (const { side, index, damage, age } of numbers) {
      const image = this.images.get(damage) ?? toImage(damage, this.scale);
      this.images.set(damage, image);
      const rise = 16 * easeOut(ramp(age, 0, 0.4));
      const { x, y } = pointOf(spotOf(side, index), side, -8, 118 + rise);
      const left = Math.min(Math.max(0, x - image.width / 2), layout.width - image.width);
      const top = Math.max(layout.ceiling, y - image.height / 2);
      ctx.globalAlpha = 1 - ramp(age, 0.8, 1);
      ctx.drawImage(image, Math.round(left), Math.round(top));
    }
    ctx.globalAlpha = 1;
  }
}
