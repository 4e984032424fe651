import { at } from '../../../../shared/engine/at.ts';
import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import { PartPainter, stamp } from '../../../art/canvas.ts';
import { part } from '../../../art/drawing.ts';
import { dizzyStars, snore } from '../../../art/effects.ts';
import type { Figure } from '../../../art/figure.ts';
import { poseOf, spotOf, type ActorSpot } from './animation.ts';
import { DamageNumbers } from './damage-numbers.ts';
import { EffectSprites } from './effect-sprites.ts';
import { FigureSprites } from './figure-sprites.ts';
import { pointOf, type Layout } from './layout.ts';
import { paintBlows, type Surface } from './paint-blows.ts';
import type { Actor, Frame } from './scene.ts';

const SNORE = part(snore());
const STARS = part(dizzyStars());
/** Parts are painted larger than they show, so that they stay sharp when they are turned. */
const OVERSAMPLING = 1.4;
/** After this much of a frame, a figure keeps its old pose rather than make the frame late. */
const NEW_POSES_MS = 2;

/** Paints frames on a canvas that covers the field from its ceiling to its floor. */
export class Renderer {
  private readonly figures: BySeat<FigureSprites[]>;
  private readonly effects: EffectSprites;
  private readonly numbers: DamageNumbers;

  /** `layout` is in canvas pixels. */
  constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly layout: Layout,
    figures: BySeat<Figure[]>,
  ) {
    const parts = new PartPainter(layout.scale * OVERSAMPLING);
    this.figures = bySeat((side) =>
      figures[side].map((figure) => new FigureSprites(figure, side === 1, parts)),
    );
    this.effects = new EffectSprites(ctx);
    this.numbers = new DamageNumbers(layout.spot(0, 1).scale);
  }

  /** The last frame before the picture rests must be exact, however long it takes. */
  paint({ actors, blows, time, numbers }: Frame, isExact: boolean): void {
    const { ctx, layout, effects } = this;
    const deadline = isExact ? Infinity : performance.now() + NEW_POSES_MS;
    ctx.setTransform(1, 0, 0, 1, 0, -layout.ceiling);
    ctx.clearRect(0, 0, layout.width, layout.height);
    const placed = actors.map((actor) => ({ actor, spot: spotOf(layout, actor, time) }));
    for (const { actor, spot } of placed.toSorted((a, b) => a.spot.y - b.spot.y))
      this.paintActor(actor, spot, time, deadline);

    const armies = bySeat((side) => placed.filter(({ actor }) => actor.side === side));
    const surface: Surface = {
      ctx,
      effects,
      layout,
      spotOf: (side, index) => at(armies[side], index).spot,
    };
    if (time !== null) paintBlows(surface, blows, time);
    this.numbers.paint(surface, numbers);
  }

  private paintActor(actor: Actor, spot: ActorSpot, time: number | null, deadline: number): void {
    const { side, index } = actor;
    const { x, y, scale, lift } = spot;
    const sprites = at(this.figures[side], index);
    const pose = poseOf(sprites.figure, actor, time);
    const mustWait = !sprites.has(pose, scale) && performance.now() > deadline;
    stamp(this.ctx, (mustWait && sprites.latest) || sprites.get(pose, scale), x, y - lift);

    if (pose.expression === 'asleep') {
      const drift = 6 * Math.sin(Math.min(1, time ?? 0) * Math.PI);
      // The letters rise to the right on both sides, so on one they start further from the head.
      this.effects.paint(SNORE, {
        ...pointOf(spot, side, side === 0 ? 30 : 44, 104 + drift),
        scale,
      });
    }
    if (pose.expression === 'knockedOut' && lift === 0)
      this.effects.paint(STARS, { ...pointOf(spot, side, -20, 78), scale });
  }
}
