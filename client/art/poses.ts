import { mix } from '../ui/easing.ts';
import type { Expression } from './faces.ts';

/** How an item is used, which decides how the arm holds it. */
export type Grip = 'swing' | 'heave' | 'thrust' | 'cast' | 'throw' | 'aim' | 'block';

/** Angles are in degrees, clockwise. At 0 an arm hangs down, and the item in its hand points up. */
type Arm = readonly [shoulder: number, item: number];

const JOINTS = {
  x: 0,
  y: 0,
  turn: 0,
  nearLeg: 0,
  farLeg: 0,
  torso: 0,
  head: 0,
  cape: 20,
  leadArm: 0,
  leadItem: 0,
  offArm: 0,
  offItem: 0,
  /** From 0, standing, to 1, sitting on the ground. */
  sitting: 0,
  /** From 0 to 1, where a cannon has rolled back. */
  recoil: 0,
};

type Joints = typeof JOINTS;
export type Pose = Joints & { expression: Expression };

interface KeyPose {
  expression: Expression;
  body: Partial<Joints>;
  /** The arm that is nearer to the enemy, by what it holds. */
  lead: { any: Arm } & Partial<Record<Grip, Arm>>;
  off: { any: Arm } & Partial<Record<Grip | 'empty', Arm>>;
}

const KEY_POSES = {
  idle: {
    expression: 'calm',
    body: { nearLeg: 5, farLeg: -4, cape: 0 },
    lead: {
      any: [-62, 22],
      heave: [-66, 32],
      cast: [-74, 22],
      aim: [-52, 80],
      throw: [-84, 26],
      thrust: [-68, 9],
      block: [-50, 0],
    },
    off: { any: [56, -34], empty: [24, -38], block: [12, -6] },
  },
  windUp: {
    expression: 'aim',
    body: { x: -6, nearLeg: 14, farLeg: -20, torso: -11, head: 7, cape: 4 },
    lead: {
      any: [-116, 26],
      thrust: [-30, 70],
      cast: [-56, 26],
      aim: [-70, 74],
      throw: [-118, 36],
      block: [-34, -8],
    },
    off: { any: [30, -30], block: [0, -10] },
  },
  strike: {
    expression: 'shout',
    body: { x: 7, y: -1, nearLeg: 42, farLeg: -32, torso: 13, head: -7 },
    lead: {
      any: [-88, 68],
      heave: [-92, 58],
      thrust: [-88, 72],
      throw: [-100, 46],
      block: [-92, -6],
    },
    off: { any: [62, -70], block: [36, -6] },
  },
  shoot: {
    expression: 'aim',
    body: { nearLeg: 20, farLeg: -16, torso: -4, head: 4, recoil: 1 },
    lead: { any: [-84, 30], cast: [-104, 52], aim: [-80, 80] },
    off: { any: [46, -44], block: [36, -6] },
  },
  flinch: {
    expression: 'hurt',
    body: { x: -4, y: -3, turn: -9, nearLeg: 2, farLeg: -34, torso: -8, head: -7 },
    lead: { any: [-88, 50], thrust: [-66, 22], block: [-80, 8] },
    off: { any: [78, -44], block: [12, -6] },
  },
  fallen: {
    expression: 'knockedOut',
    body: { x: 50, y: -15, turn: -84, nearLeg: -14, farLeg: -62, head: 36 },
    lead: { any: [-66, 0] },
    off: { any: [14, 0] },
  },
  cheer: {
    expression: 'happy',
    body: { y: -13, nearLeg: 28, farLeg: -28, torso: -3, head: -6 },
    lead: { any: [-122, 26], block: [-110, 10] },
    off: { any: [128, -30], block: [76, -18] },
  },
  nap: {
    expression: 'asleep',
    body: { x: -6, y: 15, nearLeg: -74, farLeg: -92, torso: -6, head: 13, cape: 24, sitting: 1 },
    lead: { any: [-74, 40], aim: [-70, 96], thrust: [-72, 14] },
    off: { any: [30, -64], block: [12, -6] },
  },
} satisfies Record<string, KeyPose>;

export type PoseName = keyof typeof KEY_POSES;

/** A named pose, for a figure whose hands hold items with these grips. */
export function poseOf(name: PoseName, leadGrip?: Grip, offGrip?: Grip): Pose {
  const { expression, body, lead, off }: KeyPose = KEY_POSES[name];
  const [leadArm, leadItem] = (leadGrip && lead[leadGrip]) ?? lead.any;
  const [offArm, offItem] = off[offGrip ?? 'empty'] ?? off.any;
  return { ...JOINTS, ...body, leadArm, leadItem, offArm, offItem, expression };
}

const JOINT_NAMES = Object.keys(JOINTS) as (keyof Joints)[];

/** The pose that lies `amount` of the way, from 0 to 1, between two others. */
export function blend(from: Pose, to: Pose, amount: number): Pose {
  if (amount <= 0) return from;
  if (amount >= 1) return to;
  const pose = { ...(amount < 0.5 ? from : to) };
  for (const joint of JOINT_NAMES) pose[joint] = mix(from[joint], to[joint], amount);
  return pose;
}

/** Swings the legs of a pose. `stride` runs from -1 to 1 and back in each pair of steps. */
export const walking = (pose: Pose, stride: number): Pose => ({
  ...pose,
  y: pose.y - 4 * Math.abs(stride),
  nearLeg: pose.nearLeg + 34 * stride,
  farLeg: pose.farLeg - 34 * stride,
  cape: pose.cape + 12 * Math.abs(stride),
});
