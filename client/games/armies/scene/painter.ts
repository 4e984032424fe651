import { at } from '../../../../shared/engine/at.ts';
import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import { PartPainter } from '../../../art/canvas.ts';
import { part, place } from '../../../art/drawing.ts';
import { dizzyStars, snore } from '../../../art/effects.ts';
import type { Figure } from '../../../art/figure.ts';
import { poseOf, spotOf } from './acting.ts';
import { DamageNumbers } from './damage-numbers.ts';
import { pointOf, type Layout, type Spot } from './layout.ts';
import { paintBlows, type Stage } from './paint-blows.ts';
import type { Actor, Frame } from './scene.ts';

const SNORE = part(snore());
const STARS = part(dizzyStars());

/** Paints frames on a canvas that covers the field below its ceiling. */
export class Painter {
  private readonly parts: PartPainter;
  private readonly numbers: DamageNumbers;

  /** `layout` is in canvas pixels. */
  constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly layout: Layout,
    private readonly figures: BySeat<Figure[]>,
  ) {
    this.parts = new PartPainter(layout.scale);
    this.numbers = new DamageNumbers(layout.scale);
  }

  paint({ actors, blows, time, numbers }: Frame): void {
    const { ctx, layout, parts } = this;
    ctx.setTransform(1, 0, 0, 1, 0, -layout.ceiling);
    ctx.clearRect(0, 0, layout.width, layout.height);
    const placed = actors.map((actor) => ({ actor, spot: spotOf(layout, actor) }));
    const armies = bySeat((side) => placed.filter(({ actor }) => actor.side === side));
    const stage: Stage = {
      ctx,
      layout,
      parts,
      spotOf: (side, index) => at(armies[side], index).spot,
    };

    for (const { actor, spot } of placed.toSorted((a, b) => a.spot.y - b.spot.y))
      this.paintActor(actor, { ...spot, y: spot.y - spot.lift }, time);
    if (time !== null) paintBlows(stage, blows, time);
    this.numbers.paint(stage, numbers);
  }

  private paintActor(actor: Actor, spot: Spot, time: number | null): void {
    const { side, index } = actor;
    const figure = at(this.figures[side], index);
    const pose = poseOf(figure, actor, time);
    const { scale } = spot;
    const drift = 5 * Math.sin(Math.min(1, time ?? 0) * Math.PI);
    this.parts.paint(this.ctx, [
      place({ ...spot, isMirrored: side === 1 }, figure.draw(pose)),
      pose.expression === 'asleep' &&
        place({ ...pointOf(spot, side, side === 0 ? 32 : 58, 98 + drift), scale }, SNORE),
      pose.expression === 'knockedOut' && place({ ...pointOf(spot, side, -30, 68), scale }, STARS),
    ]);
  }
}
