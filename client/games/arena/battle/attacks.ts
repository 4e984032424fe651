import { bySeat, otherSeat, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/arena/battle.ts';
import { part, place, type Drawing } from '../../../art/drawing.ts';
import { arrow, burst, flame, slash, trail } from '../../../art/effects.ts';
import { CLOTH } from '../../../art/palette.ts';
import { mix, ramp } from '../../../ui/easing.ts';
import type { Point } from './camera.ts';
import type { Scene } from './animation.ts';
import { IMPACT, RELEASE } from './timing.ts';

const BOLTS = bySeat((seat) => part(trail(70, 5, '#ffffff66'), arrow(CLOTH[seat])));
const FIREBALL = part(trail(85, 13, '#ff7a3388'), trail(62, 6, '#ffdc6b'), flame());
const SLASH = part(slash());
const BURST = part(burst());
const FIRE_BURST = part(burst('#ff7a33'));

/** A point on a figure, `ahead` units towards its enemy and `up` units above its feet. */
function pointOn({ x, y, scale }: Point, enemy: Point, ahead: number, up: number): Point {
  return { x: x + Math.sign(enemy.x - x) * ahead * scale, y: y - up * scale, scale };
}

/** `flown` is 1 at the target, and more for a missile that has missed. */
function drawMissile(missile: Drawing, from: Point, to: Point, flown: number): Drawing {
  const arc = Math.abs(to.x - from.x) * 0.4;
  const x = mix(from.x, to.x, flown);
  const y = mix(from.y, to.y, flown) - arc * flown * (1 - flown);
  const angle = Math.atan2(to.y - from.y - arc * (1 - 2 * flown), to.x - from.x);
  const scale = mix(from.scale, to.scale, Math.min(1, flown));
  return place({ x, y, scale, turn: (angle * 180) / Math.PI }, missile);
}

function drawAttack(
  scene: Scene,
  { by, kind, damage }: Attack,
  feet: BySeat<Point>,
  time: number,
): Drawing {
  const [attacker, target] = [feet[by], feet[otherSeat(by)]];
  const isFire = kind === 'missile' && scene.setup.fighters[by].class === 'magician';
  const isMiss = damage === null;
  const mark = isMiss ? pointOn(target, attacker, 0, 135) : pointOn(target, attacker, 28, 46);
  const flown = (time - RELEASE) / (IMPACT - RELEASE);
  const fade = ramp(time, IMPACT, IMPACT + 0.28);

  const isFlying = kind === 'missile' && flown > 0 && flown < (isMiss ? 1.9 : 1);
  const isSwinging = kind === 'melee' && time > IMPACT - 0.08 && fade < 0.6;
  const isBursting = !isMiss && time >= IMPACT && fade < 1;
  const hand = pointOn(attacker, target, 55, 58);
  return [
    isFlying && drawMissile(isFire ? FIREBALL : BOLTS[by], hand, mark, flown),
    isSwinging &&
      place({ ...pointOn(target, attacker, 58, 78), isMirrored: target.x < attacker.x }, SLASH),
    isBursting &&
      place(
        { ...mark, scale: mark.scale * Math.sin(mix(0.9, Math.PI, fade)), turn: fade * 30 },
        isFire ? FIRE_BURST : BURST,
      ),
  ];
}

/** The round's missiles, swings and impacts, between fighters whose feet are at these points. */
export const drawAttacks = (scene: Scene, feet: BySeat<Point>, time: number): Drawing =>
  (scene.view.log[0]?.attacks ?? []).map((attack) => drawAttack(scene, attack, feet, time));
