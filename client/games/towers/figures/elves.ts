// Elves have long ears, and wear leaves and flowers.
import { MINT, PALE_MINT } from '../../../art/armour.ts';
import {
  ball,
  fill,
  line,
  outlined,
  oval,
  place,
  repeat,
  rod,
  shaded,
  sparkle,
  type Drawing,
} from '../../../art/drawing.ts';
import { arrow } from '../../../art/effects.ts';
import { FACES, type Expression } from '../../../art/faces.ts';
import { SHADOW_COLOUR } from '../../../art/figure.ts';
import { archerHat } from '../../../art/hair.ts';
import { drawHead, HAIR, type Looks } from '../../../art/head.ts';
import { CREAM, GOLD, PALE_WOOD, WOOD, type Material } from '../../../art/palette.ts';
import { EXPRESSIONS, jointed, strideOf, type FrameDrawer } from './frames.ts';
import { LEAF, LINEN, looks, SKIN } from './materials.ts';

const BARK: Material = ['#c89a62', '#94663f'];
const PETAL: Material = ['#ff9ec4', '#e0609a'];

const ear = (skin: Material): Drawing => [
  outlined('M-19 -1Q-36 -8 -60 -14Q-48 14 -20 15', skin[0], 3),
  fill('M-24 4L-48 -5Q-40 8 -24 10Z', skin[1]),
];

const withEars = (skin: Material, head: Drawing): Drawing => [
  place({ x: -6, y: -2, scale: 0.92, isMirrored: true }, ear(skin)),
  head,
  ear(skin),
];

const elfHead = (face: Looks, cloth: Material, expression: Expression, hat?: Drawing): Drawing =>
  withEars(face.skin, drawHead(face, cloth, expression, hat));

const faceOf = (expression: Expression, skin: Material): Drawing =>
  FACES[expression === 'calm' ? 'smile' : expression](skin);

const leaf = (): Drawing => outlined('M0 0Q-10 -12 0 -24Q10 -12 0 0Z', LEAF[0], 2.4);

const flower = (x: number, y: number, petal: Material): Drawing =>
  place(
    { x, y },
    repeat(5, (n) => place({ turn: n * 72 }, outlined(oval(0, -7, 5.5), petal[0], 2.2))),
    outlined(oval(0, 0, 4), CREAM, 2),
  );

/** It shoots upward, like every held weapon. */
const longbow = (): Drawing => [
  line('M-42 4L0 12L42 4', 4.4),
  line('M-42 4L0 12L42 4', 1.6, CREAM),
  rod('M-47 0Q-42 7 -35 -2Q0 -34 35 -2Q42 7 47 0', 4.6, PALE_WOOD[0]),
  place({ y: -22, turn: -90 }, arrow(LEAF)),
];

export function archer(cloth: Material): FrameDrawer {
  const face = looks(SKIN.fair, HAIR.blond, { calmFace: 'smirk' });
  const longHair = outlined('M-30 -12Q-46 22 -40 44Q-22 42 -10 22Z', face.hair[0]);
  return jointed({
    cloth,
    skin: face.skin,
    head: (expression) => [longHair, elfHead(face, cloth, expression, archerHat(cloth))],
    lead: { drawing: longbow(), grip: 'aim' },
  });
}

const tutu = (cloth: Material): Drawing => [
  outlined(
    'M-20 -6H20L46 6q-4 11 -15 5q-6 10 -16 3q-15 9 -30 0q-10 7 -16 -3q-11 6 -15 -5Z',
    LINEN[0],
  ),
  shaded('M-19 -11Q0 -7 20 -11L39 1Q0 17 -39 1Z', cloth, 'M-19 -11L-10 -9L-20 7L-39 1Z', 2.8),
];

const ribbon = (): Drawing => [
  rod('M0 -24C18 -26 20 -42 8 -50S0 -74 16 -72', 5, PETAL[0]),
  rod('M0 6V-24', 2.6, GOLD[0]),
];

export function dancer(cloth: Material): FrameDrawer {
  const face = looks(SKIN.tan, PETAL, { calmFace: 'grin' });
  return jointed({
    cloth,
    skin: face.skin,
    head: (expression) => [elfHead(face, cloth, expression), flower(-8, -33, cloth)],
    lead: { drawing: ribbon(), grip: 'cast' },
    front: tutu(cloth),
    // Dances from one foot to the other.
    adjust: ({ expression }, frame) => {
      const sway = strideOf(frame);
      if (expression !== 'calm') return {};
      const arms = { leadArm: -104 - 14 * sway, offArm: 100 - 22 * sway };
      return { ...arms, torso: 9 * sway, nearLeg: 44 + 30 * sway, farLeg: 0, expression: 'happy' };
    },
  });
}

const treetop = (cloth: Material): Drawing => [
  shaded(
    'M-34 -10A15 15 0 0 1 -42 -36A18 18 0 0 1 -16 -54A21 21 0 0 1 20 -55A18 18 0 0 1 43 -36A14 14 0 0 1 32 -14Q22 -10 14 -18Q2 -10 -8 -18Q-20 -6 -34 -10Z',
    LEAF,
    'M-34 -10A15 15 0 0 1 -42 -36Q-30 -20 -10 -28Q16 -22 43 -36A14 14 0 0 1 32 -14Q22 -10 14 -18Q2 -10 -8 -18Q-20 -6 -34 -10Z',
  ),
  ball(-22, -38, 5.5, cloth, 2.2),
  ball(3, -49, 5.5, cloth, 2.2),
  ball(25, -36, 5.5, cloth, 2.2),
];

const treeHead = (cloth: Material, expression: Expression): Drawing => [
  withEars(BARK, [
    shaded(
      'M-26 -24H30L32 22L24 32L14 29L4 36L-6 29L-16 33L-27 22Z',
      BARK,
      'M-26 -24H-13Q-18 10 -6 29L-16 33L-27 22Z',
      3.6,
    ),
    faceOf(expression, BARK),
  ]),
  treetop(cloth),
];

const log = (): Drawing => [
  place({ x: 9, y: -34, turn: 60 }, leaf()),
  shaded('M-4 14L-13 -52Q0 -62 13 -52L4 14Z', WOOD, 'M1 14L4 -57L13 -52L4 14Z'),
  outlined(oval(0, -53, 13, 6), PALE_WOOD[0], 2.6),
];

export const giant = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: BARK,
    head: (expression) => place({ y: 3, scale: 0.92 }, treeHead(cloth, expression)),
    lead: { drawing: log(), grip: 'heave' },
    front: repeat(4, (n) => place({ x: 15 - n * 10, y: -6, turn: 156 + n * 16 }, leaf())),
  });

const wing = (): Drawing => [
  outlined('M-20 4Q-62 4 -56 28Q-32 34 -20 4Z', MINT),
  outlined('M-20 0Q-36 -46 -72 -42Q-76 -2 -20 0Z', PALE_MINT),
];

const wispBody = (cloth: Material, expression: Expression): Drawing => [
  shaded(
    'M2 32C-34 32 -38 -4 -26 -26Q-22 -18 -16 -18Q-18 -44 6 -58Q2 -38 16 -30Q22 -32 23 -38C44 -10 40 32 2 32Z',
    cloth,
    'M2 32C-34 32 -38 -4 -26 -26Q-30 22 2 32Z',
    4,
  ),
  fill(oval(6, 7, 25, 22), CREAM),
  place(
    { x: -4, y: 1, scale: 0.95 },
    faceOf(expression === 'aim' ? 'calm' : expression, [CREAM, CREAM]),
  ),
];

/** A winged flame, which hovers. */
export const wisp =
  (cloth: Material): FrameDrawer =>
  (frame) => {
    const body = wispBody(cloth, frame === 'strike' ? 'happy' : EXPRESSIONS[frame]);
    const shadow = fill(oval(0, 0, 26, 8), SHADOW_COLOUR);
    if (frame === 'fallen') return [shadow, place({ y: -26, turn: -60 }, body)];
    const beat = frame === 'strike' ? 1 : strideOf(frame);
    const wings = [false, true].map((isMirrored) =>
      place({ isMirrored }, place({ turn: 16 * beat }, wing())),
    );
    const isHurt = EXPRESSIONS[frame] === 'hurt';
    return [
      shadow,
      sparkle(-14, -18, 9, PALE_MINT),
      place({ y: -64 + 5 * beat, turn: isHurt ? -20 : 0 }, wings, body),
    ];
  };
