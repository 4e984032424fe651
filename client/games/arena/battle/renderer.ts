import { bySeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup } from '../../../../shared/games/arena/battle.ts';
import { MELEE_REACH } from '../../../../shared/games/arena/room.ts';
import { canvasPixelRatio, PartPainter } from '../../../art/canvas.ts';
import { part, place, type Drawing } from '../../../art/drawing.ts';
import { dizzyStars } from '../../../art/effects.ts';
import type { Figure } from '../../../art/figure.ts';
import { CLOTH } from '../../../art/palette.ts';
import { ramp } from '../../../ui/easing.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import type { Size } from '../../../ui/use-size.ts';
import { figureOf, type WeaponKind } from '../figures/fighters.ts';
import { drawAttacks } from './attacks.ts';
import {
  Camera,
  closestScale,
  frameSize,
  framingOf,
  mixFramings,
  spotsOf,
  type Framing,
  type Point,
  type Spot,
} from './camera.ts';
import { facesLeft, poseAt, spotsAt, weaponAt, type Scene } from './animation.ts';
import { paintPlate, paintResults } from './paint-labels.ts';
import { paintFloor, paintRing, type Ring } from './paint-floor.ts';
import { paintBackdrop, paintFrontRow, paintSideWall } from './paint-walls.ts';
import { END, IMPACT } from './timing.ts';

const ORC_SIZE = 1.1;
const STARS = part(dizzyStars());

/** The range of the weapon that a fighter holds. */
function ringOf(scene: Scene, seat: Seat, centre: Spot, time: number): Ring {
  const missile = weaponAt(scene, seat, time) !== 'melee' && scene.setup.fighters[seat].missile;
  return {
    seat,
    centre,
    radius: missile ? missile.range : MELEE_REACH,
    isDashed: Boolean(missile),
  };
}

/** The crowd jumps once at a hit, and several times for the winner. */
function excitementAt({ view, winner }: Scene, time: number): number {
  const hasHit = view.log[0]?.attacks.some(({ damage }) => damage !== null) ?? false;
  const jumps =
    (hasHit ? ramp(time, IMPACT, 1) : 0) + (winner === null ? 0 : 5 * ramp(time, 1, END));
  return Math.abs(Math.sin(jumps * Math.PI));
}

/** Paints a battle on a canvas of a fixed size. */
export class Renderer {
  private readonly ctx: CanvasRenderingContext2D | null;
  private readonly painter: PartPainter;
  private readonly figures: BySeat<Record<WeaponKind, Figure>>;
  private heldFraming: Framing | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly size: Size,
    { fighters }: Setup,
  ) {
    const ratio = canvasPixelRatio();
    canvas.width = Math.round(size.width * ratio);
    canvas.height = Math.round(size.height * ratio);
    this.ctx = canvas.getContext('2d', { alpha: false });
    this.ctx?.scale(ratio, ratio);
    this.painter = new PartPainter(closestScale(size) * ratio * ORC_SIZE);
    this.figures = bySeat((seat) => ({
      melee: figureOf(fighters[seat].class, CLOTH[seat], 'melee'),
      missile: figureOf(fighters[seat].class, CLOTH[seat], 'missile'),
      spent: figureOf(fighters[seat].class, CLOTH[seat], 'spent'),
    }));
  }

  /** `time` counts rounds since the scene's view arrived. */
  paint(scene: Scene, time: number): void {
    const { ctx, painter, size } = this;
    if (!ctx) return;
    const spots = spotsAt(scene, time);
    const framing = reducedMotion.matches ? this.holdFraming(spots) : followFraming(scene, time);
    const camera = new Camera(framing, size);
    const feet = bySeat((seat) => camera.projectFighter(spots[seat]));
    const isFighting = time <= 1 || (scene.winner === null && !scene.view.health.includes(0));
    const excitement = reducedMotion.matches ? 0 : excitementAt(scene, time);

    paintBackdrop(ctx, painter, camera, excitement);
    paintFloor(ctx, painter, camera);
    if (isFighting)
      for (const seat of SEATS) paintRing(ctx, camera, ringOf(scene, seat, spots[seat], time));
    for (const direction of [-1, 1]) paintSideWall(ctx, painter, camera, direction, excitement);
    paintFrontRow(ctx, painter, camera, excitement);

    const em = Math.max(11, frameSize(size) * 0.036);
    for (const seat of SEATS.toSorted((a, b) => feet[a].y - feet[b].y)) {
      painter.paint(ctx, this.drawFighter(scene, seat, feet[seat], time));
      paintPlate(ctx, scene, seat, feet[seat], em);
    }
    painter.paint(ctx, drawAttacks(scene, feet, time));
    paintResults(ctx, scene, feet, em, time);
  }

  private drawFighter(scene: Scene, seat: Seat, feet: Point, time: number): Drawing {
    const figure = this.figures[seat][weaponAt(scene, seat, time)];
    const pose = poseAt(scene, seat, figure, time);
    const scale = feet.scale * (scene.setup.fighters[seat].class === 'orc' ? ORC_SIZE : 1);
    return place(
      { ...feet, scale, isMirrored: facesLeft(scene, seat, time) },
      figure.draw(pose),
      pose.expression === 'knockedOut' &&
        place({ x: -34, y: -82, turn: 12 * Math.sin(time * 6) }, STARS),
    );
  }

  /** With reduced motion the camera stands still, and cuts only when its picture no longer fits. */
  private holdFraming(spots: BySeat<Spot>): Framing {
    const wanted = framingOf(spots);
    const held = this.heldFraming ?? wanted;
    const camera = new Camera(held, this.size);
    const fits = held.span < 1.3 * wanted.span && spots.every((spot) => camera.shows(spot));
    this.heldFraming = fits ? held : wanted;
    return this.heldFraming;
  }
}

/** The camera moves for the whole round, so that it glides on through a chase. */
function followFraming({ view }: Scene, time: number): Framing {
  const [from, to] = [framingOf(spotsOf(view.from)), framingOf(spotsOf(view.cells))];
  return mixFramings(from, to, ramp(time, 0, 1));
}
