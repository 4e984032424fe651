import { stamp, toSprite, type Sprite } from '../../../art/canvas.ts';
import { place, type Part, type Placement } from '../../../art/drawing.ts';

const TURN_STEP = 10;
const SCALE_STEP = 0.1;

const roundTo = (step: number, value: number): number => Math.round(value / step) * step;

/** Paints missiles and other effects from a sprite for each angle and size, in coarse steps. */
export class EffectSprites {
  private readonly sprites = new Map<Part, Map<string, Sprite>>();

  constructor(private readonly ctx: CanvasRenderingContext2D) {}

  paint(part: Part, { x = 0, y = 0, turn = 0, scale = 1, isMirrored }: Placement): void {
    const look = { turn: roundTo(TURN_STEP, turn), scale: roundTo(SCALE_STEP, scale), isMirrored };
    const key = Object.values(look).join();
    const sprites = this.sprites.get(part) ?? new Map<string, Sprite>();
    const sprite = sprites.get(key) ?? toSprite(place(look, part), 1);
    this.sprites.set(part, sprites.set(key, sprite));
    stamp(this.ctx, sprite, x, y);
  }
}
