import { aura, breastplate, glove, pauldron } from './armour.ts';
import {
  ball,
  fill,
  outlined,
  oval,
  part,
  place,
  rod,
  shaded,
  type Drawing,
  type Part,
} from './drawing.ts';
import type { Expression } from './faces.ts';
import { GOLD, LEATHER, type Material } from './palette.ts';
import { poseOf, type Grip, type Pose, type PoseName } from './poses.ts';

export interface HeldItem {
  drawing: Drawing;
  grip: Grip;
  /** A flame goes out when its figure falls. Other items are dropped. */
  vanishes?: boolean;
}

/** Everything that tells one figure from another. */
export interface Outfit {
  cloth: Material;
  skin: Material;
  /** About its centre, with any hat. */
  head: (expression: Expression) => Drawing;
  /** In the hand that is nearer to the enemy. */
  lead?: HeldItem;
  off?: HeldItem;
  armour?: Material;
  gloves?: Material;
  auras?: number;
  /** Stands on the ground in front of the figure, as a cannon does. */
  machine?: Drawing;
}

export const SHADOW_COLOUR = '#0b0a1c59';

const LEG = part(
  outlined('M-6 -3H6V12H-6Z', '#463d68'),
  shaded('M-7 9H7V13Q14 14 14 21H-7Z', LEATHER, 'M-7 17.5H14V21H-7Z'),
);
const SHADOW = part(fill(oval(0, 0, 33, 8), SHADOW_COLOUR));
const WIDE_SHADOW = part(fill(oval(5, 0, 62, 8), SHADOW_COLOUR));
const AURA = part(aura());
const ARM_LENGTH = 22;

const drawTrunk = ({ cloth, armour }: Outfit): Drawing => [
  shaded(
    'M-15 -38Q-22 -20 -22 4Q0 11 22 4Q22 -20 15 -38Z',
    cloth,
    'M-15 -38Q-22 -20 -22 4L-9 7Q-12 -14 -6 -26Q8 -23 18 -29L15 -38Z',
  ),
  armour
    ? breastplate(cloth, armour)
    : [
        outlined('M-21 -11Q0 -6 21 -11L22 -4Q0 1 -22 -4Z', LEATHER[1], 2.4),
        outlined('M2 -10h9v9h-9Z', GOLD[0], 2.2),
      ],
];

const drawArm = ({ cloth, skin, armour }: Outfit): Drawing => [
  rod('M0 0V18', 8, skin[1]),
  shaded('M-7 13V0A7 7 0 0 1 7 0V13Z', cloth, 'M-7 13V0L-2 2V13Z', 3),
  armour ? place({ y: 1 }, pauldron(armour)) : false,
];

/**
 * A jointed figure. It stands on the origin, faces right, and is 120 units tall without a hat.
 * Every pose is made of the same parts, so a canvas paints each of them only once.
 */
export class Figure {
  private readonly parts: Record<'trunk' | 'cape' | 'arm' | 'fist', Part>;
  private readonly items: Record<'lead' | 'off' | 'machine', Part | false>;
  private readonly heads = new Map<Expression, Part>();

  constructor(readonly outfit: Outfit) {
    const { cloth, skin, gloves, lead, off, machine } = outfit;
    this.parts = {
      trunk: part(drawTrunk(outfit)),
      cape: part(outlined('M0 -3Q-22 6 -26 40L-15 36L-8 43L14 34Z', cloth[1])),
      arm: part(drawArm(outfit)),
      fist: part(gloves ? glove(gloves) : ball(0, 0, 7, skin, 3)),
    };
    this.items = {
      lead: lead ? part(lead.drawing) : false,
      off: off ? part(off.drawing) : false,
      machine: machine ? part(machine) : false,
    };
  }

  pose(name: PoseName): Pose {
    return poseOf(name, this.outfit.lead?.grip, this.outfit.off?.grip);
  }

  /** The pose in which this figure's attack leaves it. */
  attackPose(): Pose {
    const { lead, machine } = this.outfit;
    const shoots = Boolean(machine) || lead?.grip === 'aim' || lead?.grip === 'cast';
    return this.pose(shoots ? 'shoot' : 'strike');
  }

  draw(poseOrName: Pose | PoseName = 'idle'): Drawing {
    const pose = typeof poseOrName === 'string' ? this.pose(poseOrName) : poseOrName;
    const isDown = pose.expression === 'knockedOut';
    const { machine } = this.items;
    const body = this.drawBody(pose, isDown);
    return [
      isDown || machine ? WIDE_SHADOW : SHADOW,
      !isDown && Array<Drawing>(this.outfit.auras ?? 0).fill(AURA),
      machine ? place({ x: -14 }, body) : body,
      machine && place({ x: 26 - 7 * pose.recoil, y: 5, turn: -7 * pose.recoil }, machine),
      isDown && [this.drawDropped('lead'), this.drawDropped('off')],
    ];
  }

  private drawBody(pose: Pose, isDown: boolean): Drawing {
    const { sitting } = pose;
    const torso = { y: -22, turn: pose.torso };
    const nearLeg = place({ x: -10 + 11 * sitting, y: -22, turn: pose.nearLeg }, LEG);
    return place(
      pose,
      !isDown && place(torso, place({ x: -10, y: -34, turn: pose.cape }, this.parts.cape)),
      place({ x: 9 + 13 * sitting, y: -22, turn: pose.farLeg }, LEG),
      sitting < 0.5 && nearLeg,
      place(
        torso,
        this.drawArm('lead', pose.leadArm, pose.leadItem, isDown),
        this.parts.trunk,
        place({ y: -35, turn: pose.head }, this.head(pose.expression)),
        this.drawArm('off', pose.offArm, pose.offItem, isDown),
      ),
      sitting >= 0.5 && nearLeg,
    );
  }

  private drawArm(hand: 'lead' | 'off', turn: number, itemTurn: number, isDown: boolean): Drawing {
    const { arm, fist } = this.parts;
    const item = !isDown && place({ turn: itemTurn - turn }, this.items[hand]);
    const held = this.outfit[hand]?.grip === 'block' ? [fist, item] : [item, fist];
    return place(
      { x: hand === 'lead' ? 16 : -16, y: -29, turn },
      arm,
      place({ y: ARM_LENGTH }, held),
    );
  }

  private drawDropped(hand: 'lead' | 'off'): Drawing {
    const item = this.outfit[hand];
    if (!item || item.vanishes) return false;
    if (item.grip === 'block')
      return place({ x: 62, y: -8, turn: 50, scale: 0.85 }, this.items[hand]);
    const spot = hand === 'lead' ? { x: 22, turn: 96 } : { x: -28, turn: -98 };
    return place({ ...spot, y: 12, scale: 0.8 }, this.items[hand]);
  }

  /** About the neck. */
  private head(expression: Expression): Part {
    const head =
      this.heads.get(expression) ?? part(place({ x: 1, y: -26 }, this.outfit.head(expression)));
    this.heads.set(expression, head);
    return head;
  }
}
