import { fill, line, outlined, oval, place, shaded, type Drawing } from '../../../art/drawing.ts';
import { FACES, type Expression } from '../../../art/faces.ts';
import { HAIR } from '../../../art/head.ts';
import { CREAM, GOLD, INK, type Material } from '../../../art/palette.ts';

export const ORC_SKIN: Material = ['#93c95b', '#5c9647'];

const ear = (): Drawing => [
  shaded('M2 -8Q-12 -10 -27 -19Q-24 10 2 12Z', ORC_SKIN, 'M-3 -2L-19 -10Q-15 5 -3 6Z', 3),
  line(oval(-11, 11, 4.5), 5.4),
  line(oval(-11, 11, 4.5), 2, GOLD[0]),
];

const tusk = (): Drawing => outlined('M-4.5 0Q-7 -9 -2 -16Q0 -8 5 -1Q0 3 -4.5 0Z', CREAM, 2.4);

/** About its centre, looking to the right. */
export const orcHead = (cloth: Material, expression: Expression): Drawing => [
  place({ x: 25, y: -3, scale: 0.7, isMirrored: true }, ear()),
  shaded(
    'M-22 -20L-31 -37L-16 -34L-17 -50L-4 -39L3 -54L9 -37L21 -42L16 -22Z',
    HAIR.red,
    'M-22 -20L-31 -37L-16 -34L-17 -50L-6 -24Z',
  ),
  shaded(
    'M-28 -4C-28 -22 -16 -29 1 -29C19 -29 29 -20 30 -2C41 16 33 32 6 32C-20 32 -33 21 -28 -4Z',
    ORC_SKIN,
    'M-28 -4Q-28 -22 -12 -27C-24 4 -14 29 25 28Q17 32 6 32C-20 32 -33 21 -28 -4Z',
    3.6,
  ),
  shaded(
    'M-26 -21Q0 -27 25 -22L29 -12Q0 -17 -29 -10Z',
    cloth,
    'M-26 -21L-15 -23V-13L-29 -10Z',
    2.8,
  ),
  place({ x: -25, y: 3 }, ear()),
  FACES[expression === 'calm' ? 'aim' : expression](ORC_SKIN),
  fill(oval(12, 10, 6.5, 4), ORC_SKIN[1]),
  [9.5, 15].map((x) => fill(oval(x, 10.5, 1.3, 1.7), INK)),
  place({ x: -2, y: 25, scale: 0.9 }, tusk()),
  place({ x: 25, y: 24, scale: 0.85, isMirrored: true }, tusk()),
];
