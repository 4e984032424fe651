import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import { part, type Part } from '../../../art/drawing.ts';
import { slash } from '../../../art/effects.ts';
import { ramp } from '../../../ui/easing.ts';
import type { EffectSprites } from './effect-sprites.ts';
import { flightBetween, headingOn, pointOn, type Flight } from './flight.ts';
import { pointOf, type Layout, type Point, type Spot } from './layout.ts';
import type { Missile } from './missiles.ts';
import { IMPACT, LANDING, LAUNCH } from './timing.ts';
import type { Blow } from './volley.ts';

export interface Surface {
  ctx: CanvasRenderingContext2D;
  effects: EffectSprites;
  layout: Layout;
  /** Where a unit is in this frame. */
  spotOf: (side: Seat, index: number) => Spot;
}

/** The fraction of its path that a missile's trail covers. */
const TRAIL = 0.3;
const BURST_TIME = 0.17;
const SLASH = part(slash());

const chestOf = ({ spotOf }: Surface, side: Seat, index: number): Point =>
  pointOf(spotOf(side, index), side, 22, 52);

function paintTrail(
  surface: Surface,
  missile: Missile,
  flight: Flight,
  from: number,
  to: number,
): void {
  const { ctx, layout } = surface;
  const [tail, bend, tip] = [pointOn(flight, from), pointOn(flight, from, to), pointOn(flight, to)];
  const heading = headingOn(flight, to);
  const dx = -Math.sin(heading) * missile.trailWidth * layout.scale;
  const dy = Math.cos(heading) * missile.trailWidth * layout.scale;
  ctx.beginPath();
  ctx.moveTo(tail.x, tail.y);
  ctx.quadraticCurveTo(bend.x + dx / 3, bend.y + dy / 3, tip.x + dx, tip.y + dy);
  ctx.lineTo(tip.x - dx, tip.y - dy);
  ctx.quadraticCurveTo(bend.x - dx / 3, bend.y - dy / 3, tail.x, tail.y);
  ctx.fillStyle = missile.trailColour;
  ctx.fill();
}

function paintMissile(surface: Surface, blow: Blow, time: number): void {
  const { effects, layout, spotOf } = surface;
  const { side, attacker, target, slot, missile } = blow;
  const progress = ramp(time, LAUNCH + 0.05 * slot, LANDING);
  if (progress === 0 || progress === 1) return;
  const hand = pointOf(spotOf(side, attacker), side, 58, 66);
  const ceiling = layout.ceiling + 24 * layout.scale;
  const flight = flightBetween(
    hand,
    chestOf(surface, otherSeat(side), target),
    missile.arc,
    ceiling,
  );
  paintTrail(surface, missile, flight, Math.max(0, progress - TRAIL), progress);
  const turn = missile.isRound ? 0 : (headingOn(flight, progress) * 180) / Math.PI;
  effects.paint(missile.head[side], {
    ...pointOn(flight, progress),
    turn,
    scale: layout.scale * 0.9,
  });
}

function paintSlash({ effects, spotOf }: Surface, { side, attacker }: Blow, time: number): void {
  if (time < LANDING - 0.06 || time > IMPACT) return;
  const spot = spotOf(side, attacker);
  const placement = { ...pointOf(spot, side, 70, 88), scale: spot.scale, isMirrored: side === 1 };
  effects.paint(SLASH, placement);
}

/** The blast runs from where a blow landed to each other unit that it hits. */
function paintSpread(
  surface: Surface,
  { side, target, spreadsTo, missile }: Blow,
  time: number,
): void {
  const enemy = otherSeat(side);
  const tip = ramp(time, LANDING, IMPACT);
  const tail = ramp(time, LANDING + 0.05, IMPACT + 0.05);
  if (tip === tail) return;
  for (const index of spreadsTo) {
    const flight = flightBetween(
      chestOf(surface, enemy, target),
      chestOf(surface, enemy, index),
      0.18,
    );
    paintTrail(surface, missile, flight, tail, tip);
    surface.effects.paint(missile.burst, {
      ...pointOn(flight, tip),
      scale: surface.layout.scale * 0.6,
    });
  }
}

/** One burst on each unit that is hit, however many blows hit it. */
function paintBursts(surface: Surface, blows: Blow[], time: number): void {
  const bursts = new Map<string, { point: Point; age: number; burst: Part }>();
  for (const { side, target, spreadsTo, missile } of blows) {
    for (const index of [target, ...spreadsTo]) {
      const start = index === target ? LANDING : IMPACT;
      const age = ramp(time, start, start + BURST_TIME);
      if (age === 0 || age === 1) continue;
      const point = chestOf(surface, otherSeat(side), index);
      bursts.set(`${side} ${index}`, { point, age, burst: missile.burst });
    }
  }
  for (const { point, age, burst } of bursts.values()) {
    const size = age < 0.15 || age > 0.75 ? 0.6 : 1;
    surface.effects.paint(burst, { ...point, scale: surface.layout.scale * size });
  }
}

/** Paints the attacks of a volley that is `time` of the way through. */
export function paintBlows(surface: Surface, blows: Blow[], time: number): void {
  for (const blow of blows) {
    (blow.isHandToHand ? paintSlash : paintMissile)(surface, blow, time);
    paintSpread(surface, blow, time);
  }
  paintBursts(surface, blows, time);
}
