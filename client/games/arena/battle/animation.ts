// Everything here follows from one view and a time, so ticks may be skipped, repeat or run backwards.
import { bySeat, otherSeat, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import { isInReach, isSameCell, type Cell } from '../../../../shared/games/arena/room.ts';
import type { Figure } from '../../../art/figure.ts';
import { blend, walking, type Pose } from '../../../art/poses.ts';
import { easeInOut, mix, ramp } from '../../../ui/easing.ts';
import type { WeaponKind } from '../figures/fighters.ts';
import { spotsOf, type Spot } from './camera.ts';
import { END, IMPACT, RELEASE, WOUND_UP } from './timing.ts';

export interface Scene {
  setup: Setup;
  view: View;
  names: BySeat<string>;
  /** As the scoreboard shows it, which is the last round's until this one's attacks land. */
  health: BySeat<number>;
  /** Null until the battle has ended, and after a draw. */
  winner: Seat | null;
}

type Keyframe = [time: number, pose: Pose];

const CHEER_START = 1.3;
const CHEER_HOPS = 3;

/** Where the fighters stood for this round's attacks. A chased fighter moves only after them. */
const attackCells = ({ setup, view }: Scene): BySeat<Cell> =>
  bySeat((seat) => (setup.roles[seat] === 'chased' ? view.from : view.cells)[seat]);

/** How far the steps before the attacks, and the one after them, have got. */
const stepsAt = (time: number): [early: number, late: number] => [
  ramp(time, 0, RELEASE),
  ramp(time, 0.72, 1),
];

const mixSpots = (from: Spot, to: Spot, amount: number): Spot => [
  mix(from[0], to[0], easeInOut(amount)),
  mix(from[1], to[1], easeInOut(amount)),
];

export function spotsAt(scene: Scene, time: number): BySeat<Spot> {
  const [early, late] = stepsAt(time);
  const from = spotsOf(scene.view.from);
  const attack = spotsOf(attackCells(scene));
  const to = spotsOf(scene.view.cells);
  return bySeat((seat) => mixSpots(mixSpots(from[seat], attack[seat], early), to[seat], late));
}

/** How far a fighter's own step has got, or 0 if it keeps its cell. */
function stepOf({ setup, view }: Scene, seat: Seat, time: number): number {
  const [early, late] = stepsAt(time);
  if (isSameCell(view.from[seat], view.cells[seat])) return 0;
  return setup.roles[seat] === 'chased' ? late : early;
}

/** A fighter faces its enemy, except in the middle of fleeing. */
export function facesLeft(scene: Scene, seat: Seat, time: number): boolean {
  const spots = spotsAt(scene, time);
  const step = stepOf(scene, seat, time);
  const isFleeing = scene.view.log[0]?.moves[seat] === 'flee' && step > 0 && step < 0.8;
  const isEnemyLeft = spots[otherSeat(seat)][0] < spots[seat][0];
  return isEnemyLeft !== isFleeing;
}

export function weaponAt(scene: Scene, seat: Seat, time: number): WeaponKind {
  const { setup, view } = scene;
  const attack = view.log[0]?.attacks.find(({ by }) => by === seat);
  if (attack)
    return attack.kind === 'missile' && time > RELEASE && time < 1 ? 'spent' : attack.kind;
  const keepsAway = setup.roles[seat] === 'shooter' || setup.fighters[seat].class === 'magician';
  return keepsAway && !isInReach(...attackCells(scene)) ? 'missile' : 'melee';
}

/** Up to the moment when attacks land. In melee both wind up, but only one gets its blow in. */
function attackFrames({ view }: Scene, seat: Seat, figure: Figure): Keyframe[] {
  const attacks = view.log[0]?.attacks ?? [];
  const attack = attacks.find(({ by }) => by === seat);
  const [windUp, release] = [figure.pose('windUp'), figure.attackPose()];
  if (attack?.kind === 'missile') {
    return [
      [WOUND_UP, windUp],
      [RELEASE + 0.04, release],
      [IMPACT, release],
    ];
  }
  if (attack) {
    const lunge = { ...release, x: release.x + 22 };
    return [
      [WOUND_UP, windUp],
      [IMPACT - 0.14, windUp],
      [IMPACT, lunge],
    ];
  }
  const isMelee = attacks.some(({ kind }) => kind === 'melee');
  return [[IMPACT - 0.1, isMelee ? windUp : figure.pose('idle')]];
}

/** From the moment when attacks land. `held` is the fighter's pose until then. */
function reactionFrames({ view }: Scene, seat: Seat, figure: Figure, held: Pose): Keyframe[] {
  const incoming = view.log[0]?.attacks.find(({ by }) => by !== seat);
  const [idle, flinch, fallen] = [
    figure.pose('idle'),
    figure.pose('flinch'),
    figure.pose('fallen'),
  ];
  if (!incoming)
    return [
      [0.8, held],
      [1, idle],
    ];
  if (incoming.damage === null) {
    const duck = { ...figure.pose('nap'), torso: -24, expression: 'calm' } as const;
    return [
      [IMPACT + 0.03, duck],
      [0.82, duck],
      [1, idle],
    ];
  }
  const hit: Keyframe[] = [
    [IMPACT, held],
    [IMPACT + 0.05, flinch],
    [0.84, { ...flinch, x: -14 }],
  ];
  if (view.health[seat] > 0) return [...hit, [1, idle]];
  return [...hit, [1.05, { ...blend(flinch, fallen, 0.45), y: -48 }], [CHEER_START, fallen]];
}

function poseAmong(frames: Keyframe[], first: Pose, time: number): Pose {
  let [start, pose] = [0, first];
  for (const [end, next] of frames) {
    if (time < end) return blend(pose, next, easeInOut(ramp(time, start, end)));
    [start, pose] = [end, next];
  }
  return pose;
}

export function poseAt(scene: Scene, seat: Seat, figure: Figure, time: number): Pose {
  const idle = figure.pose('idle');
  if (scene.winner === seat && time > CHEER_START) {
    const cheer = figure.pose('cheer');
    const hop = Math.abs(Math.sin(ramp(time, CHEER_START, END) * CHEER_HOPS * Math.PI));
    const hopping = { ...cheer, y: -4 - 26 * hop };
    return blend(idle, hopping, ramp(time, CHEER_START, CHEER_START + 0.2));
  }
  const attack = attackFrames(scene, seat, figure);
  const reaction = reactionFrames(scene, seat, figure, attack.at(-1)?.[1] ?? idle);
  const pose = poseAmong([...attack, ...reaction], idle, time);
  return walking(pose, Math.sin(2 * Math.PI * stepOf(scene, seat, time)));
}
