import type { Figure } from '../../../art/figure.ts';
import { blend, walking, type Pose } from '../../../art/poses.ts';
import type { Layout, Spot } from './layout.ts';
import type { UnitState } from './round.ts';
import type { Actor } from './scene.ts';
import { easeOut, IMPACT, LANDING, LAUNCH, ramp } from './timing.ts';

/** This much damage, or more, makes a unit flinch with its whole body. */
const PAINFUL = 7;
const HOPS = 7;

const restingPose = (figure: Figure, { hp, isNapping }: UnitState): Pose =>
  figure.pose(hp === 0 ? 'fallen' : isNapping ? 'nap' : 'idle');

/** A wind-up, the attack, and back. A blade connects when the missiles land. */
function attacking(figure: Figure, rest: Pose, isHandToHand: boolean, time: number): Pose {
  const release = isHandToHand ? LANDING : LAUNCH;
  const attack = isHandToHand ? { ...figure.pose('strike'), x: 20 } : figure.attackPose();
  if (time > release) return blend(attack, rest, ramp(time, release + 0.14, release + 0.3));
  const woundUp = blend(rest, figure.pose('windUp'), easeOut(ramp(time, 0, release - 0.1)));
  return blend(woundUp, attack, ramp(time, release - 0.07, release));
}

function fighting(figure: Figure, state: UnitState, actor: Actor, time: number | null): Pose {
  const { blow, damage } = actor;
  const rest = restingPose(figure, state);
  if (time === null) return blow ? figure.attackPose() : rest;
  const pose = blow ? attacking(figure, rest, blow.isHandToHand, time) : rest;
  const flinch = ramp(time, IMPACT, IMPACT + 0.07) - ramp(time, 0.8, 1);
  const pain = damage === 0 ? 0 : Math.min(1, 0.2 + (0.8 * damage) / PAINFUL);
  // A sleeper winces where it sits.
  if (state.isNapping && flinch * pain > 0.2) return { ...pose, expression: 'hurt' };
  return state.isNapping ? pose : blend(pose, figure.pose('flinch'), flinch * pain);
}

/** `time` is the progress of the volley, or null in a still picture. */
export function poseOf(figure: Figure, actor: Actor, time: number | null): Pose {
  const { from, to, regrouping, entering, cheering } = actor;
  if (entering < 1) {
    const marching = walking(figure.pose('idle'), Math.sin(entering * 7 * Math.PI));
    return blend(marching, restingPose(figure, to), ramp(entering, 0.88, 1));
  }
  if (cheering !== null) {
    const hop =
      cheering === 1 ? 0 : Math.abs(Math.sin((cheering * HOPS + actor.index / 3) * Math.PI));
    return { ...figure.pose('cheer'), y: -22 * hop };
  }
  if (regrouping === 0)
    return from.hp > 0 ? fighting(figure, from, actor, time) : figure.pose('fallen');
  if (to.hp === 0) {
    const falling = from.hp > 0 ? ramp(regrouping, 0.15, 0.9) : 1;
    return blend(figure.pose('flinch'), figure.pose('fallen'), falling);
  }
  const pose = fighting(figure, to, actor, time);
  if (regrouping === 1 || from.rank === to.rank) return pose;
  const upright = to.isNapping ? figure.pose('idle') : pose;
  return blend(
    walking(upright, Math.sin(regrouping * 3 * Math.PI)),
    pose,
    ramp(regrouping, 0.85, 1),
  );
}

/** Where a unit stands, and how high above that it is flying. */
export function spotOf(layout: Layout, actor: Actor): Spot & { lift: number } {
  const { side, regrouping, entering } = actor;
  const from = layout.spot(side, actor.from.rank);
  const to = layout.spot(side, actor.to.rank);
  const between = (key: keyof Spot): number => from[key] + (to[key] - from[key]) * regrouping;
  const isKnockedOut = actor.from.hp > 0 && actor.to.hp === 0;
  const height = isKnockedOut ? 40 + 32 * (actor.to.rank - actor.from.rank) : 0;
  const offstage = (1 - easeOut(entering)) * layout.width * (side === 0 ? -0.58 : 0.58);
  return {
    x: between('x') + offstage,
    y: between('y'),
    scale: between('scale'),
    lift: 4 * regrouping * (1 - regrouping) * height * layout.scale,
  };
}
