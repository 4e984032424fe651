import type { Figure } from '../../../art/figure.ts';
import { blend, walking, type Pose } from '../../../art/poses.ts';
import { easeOut, mix, ramp } from '../../../ui/easing.ts';
import type { Layout, Spot } from './layout.ts';
import type { UnitState } from './round.ts';
import type { Actor } from './scene.ts';
import { IMPACT, LANDING, LAUNCH } from './timing.ts';

/** Less damage than this gets only a wince. */
const PAINFUL = 5;
const HOPS = 7;
/** The fallen are drawn smaller, so that those who still fight stand out. */
const FALLEN_SCALE = 0.78;

/** Each different pose costs a sprite, so joints move in steps. Whole figures move smoothly. */
const inSteps = (steps: number, amount: number): number => Math.round(amount * steps) / steps;

const restingPose = (figure: Figure, { hp, isNapping }: UnitState): Pose =>
  figure.pose(hp === 0 ? 'fallen' : isNapping ? 'nap' : 'idle');

const marching = (figure: Figure, steps: number): Pose =>
  walking(figure.pose('idle'), inSteps(1, Math.sin(steps * Math.PI)));

const flinchOf = (time: number): number => ramp(time, IMPACT, IMPACT + 0.05) - ramp(time, 0.8, 1);

/** A wind-up, the attack, and back. A blade connects when the missiles land. */
function attacking(figure: Figure, rest: Pose, isHandToHand: boolean, time: number): Pose {
  const release = isHandToHand ? LANDING : LAUNCH;
  const attack = isHandToHand ? figure.pose('strike') : figure.attackPose();
  const recovery = ramp(time, release + 0.14, release + 0.3);
  if (time > release) return blend(attack, rest, inSteps(3, recovery));
  const windUp = figure.pose('windUp');
  if (time > release - 0.07)
    return blend(windUp, attack, inSteps(2, ramp(time, release - 0.07, release)));
  return blend(rest, windUp, inSteps(3, easeOut(ramp(time, 0, release - 0.1))));
}

function fighting(figure: Figure, state: UnitState, actor: Actor, time: number | null): Pose {
  const { blow, damage } = actor;
  const rest = restingPose(figure, state);
  if (time === null) return blow && !actor.isOver ? figure.attackPose() : rest;
  const flinch = damage > 0 ? inSteps(3, flinchOf(time)) : 0;
  if (flinch === 0) return blow ? attacking(figure, rest, blow.isHandToHand, time) : rest;
  if (damage >= PAINFUL && !state.isNapping) return blend(rest, figure.pose('flinch'), flinch);
  return flinch === 1
    ? { ...rest, expression: damage >= PAINFUL ? 'hurt' : rest.expression, head: rest.head - 8 }
    : rest;
}

/** `time` is the progress of the volley, or null in a still picture. */
export function poseOf(figure: Figure, actor: Actor, time: number | null): Pose {
  const { from, to, regrouping, entering, cheering } = actor;
  if (entering < 1) return marching(figure, entering * 7);
  if (cheering !== null) {
    const hop = Math.abs(Math.sin((cheering * HOPS + actor.index / 3) * Math.PI));
    return { ...figure.pose('cheer'), y: cheering === 1 ? 0 : -22 * inSteps(4, hop) };
  }
  if (from.hp === 0) return figure.pose('fallen');
  if (regrouping === 0) return fighting(figure, from, actor, time);
  if (to.hp === 0)
    return blend(
      figure.pose('flinch'),
      figure.pose('fallen'),
      inSteps(5, ramp(regrouping, 0.15, 0.9)),
    );
  const isWalking = regrouping < 1 && from.rank !== to.rank;
  return isWalking ? marching(figure, regrouping * 3) : fighting(figure, to, actor, time);
}

/** How far a unit has lunged towards the enemy, or been knocked back, in the units of a drawing. */
function lungeOf({ blow, damage, from, to }: Actor, time: number): number {
  if (from.hp === 0 || to.isNapping) return 0;
  const lunge = ramp(time, LANDING - 0.09, LANDING) - ramp(time, IMPACT, 0.8);
  return (
    (blow?.isHandToHand ? 9 * lunge : 0) -
    Math.min(12, 2 + damage / 2) * Math.sign(damage) * flinchOf(time)
  );
}

export interface ActorSpot extends Spot {
  /** Its height above the ground, as it is thrown to the rear. */
  lift: number;
}

export function spotOf(layout: Layout, actor: Actor, time: number | null): ActorSpot {
  const { side, regrouping, entering } = actor;
  const from = layout.spot(side, actor.from.rank);
  const to = layout.spot(side, actor.to.rank);
  const isKnockedOut = actor.from.hp > 0 && actor.to.hp === 0;
  const height = isKnockedOut ? 40 + 22 * (actor.to.rank - actor.from.rank) : 0;
  const offstage = (1 - easeOut(entering)) * layout.width * 0.58;
  const forward = lungeOf(actor, time ?? 0) * from.scale - offstage;
  const [{ scale }, { hp }] = regrouping < 0.5 ? [from, actor.from] : [to, actor.to];
  return {
    x: mix(from.x, to.x, regrouping) + (side === 0 ? forward : -forward),
    y: mix(from.y, to.y, regrouping),
    scale: hp > 0 ? scale : scale * FALLEN_SCALE,
    lift: 4 * regrouping * (1 - regrouping) * height * layout.scale,
  };
}
