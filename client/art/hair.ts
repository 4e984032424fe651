// Hair, beards and hats, drawn about the centre of the head.
import { ball, line, outlined, rod, shaded, sparkle, type Drawing } from './drawing.ts';
import { CREAM, type Material } from './palette.ts';

export interface Hairstyle {
  mayHaveBeard?: true;
  /** Behind the head. */
  back?: (hair: Material, cloth: Material) => Drawing;
  top: (hair: Material, cloth: Material) => Drawing;
}

const headband = (cloth: Material): Drawing => [
  outlined('M-30 -11Q-42 -20 -50 -13Q-42 -7 -30 -9Q-44 -4 -43 6Q-33 2 -30 -9Z', cloth[1], 2.6),
  shaded('M-31 -15Q0 -27 30 -21L31 -12Q0 -18 -31 -6Z', cloth, 'M-31 -15L-18 -19V-10L-31 -6Z', 2.8),
];

const fringe = (hair: Material): Drawing => [
  shaded(
    'M-31 8C-39 -22 -20 -36 2 -36C24 -36 36 -22 32 -5Q22 -10 18 -20Q8 -8 -14 -9L-19 6Z',
    hair,
    'M-31 8C-39 -22 -20 -36 2 -36Q-24 -28 -19 6Z',
  ),
  line('M2 -28Q12 -30 20 -26', 2.4, '#ffffff66'),
];

export const HAIRSTYLES = {
  spiky: {
    mayHaveBeard: true,
    top: (hair, cloth) => [
      shaded(
        'M-30 4L-36 -18L-30 -20L-33 -35L-19 -32L-14 -45L-3 -36L9 -46L14 -35L29 -38L26 -28L33 -22L28 -16L-16 -12L-19 4Z',
        hair,
        'M-30 4L-36 -18L-30 -20L-33 -35L-19 -32L-19 4Z',
      ),
      headband(cloth),
    ],
  },
  ponytail: {
    back: (hair, cloth) => [
      shaded(
        'M-22 -30C-40 -52 -60 -30 -51 -8Q-48 4 -55 12Q-32 10 -32 -16Z',
        hair,
        'M-55 12Q-32 10 -32 -16L-36 -26Q-44 -8 -55 12Z',
      ),
      ball(-28, -29, 6.5, cloth, 2.8),
    ],
    top: fringe,
  },
  mohawk: {
    mayHaveBeard: true,
    top: (hair, cloth) => [
      shaded(
        'M-20 -22L-27 -38L-14 -36L-13 -49L-2 -41L6 -52L11 -39L22 -43L18 -22Z',
        hair,
        'M-20 -22L-27 -38L-14 -36L-6 -22Z',
      ),
      headband(cloth),
    ],
  },
  bob: {
    back: (hair) =>
      outlined('M-32 -14Q-42 12 -35 26Q-24 31 -12 24H26Q37 24 36 12Q36 -2 31 -14Z', hair[1]),
    top: (hair, cloth) => [fringe(hair), rod('M-27 -10Q-24 -30 -2 -35', 4, cloth[0])],
  },
  curly: {
    mayHaveBeard: true,
    top: (hair, cloth) => [
      shaded(
        'M-29 5A10 10 0 0 1 -36 -13A11 11 0 0 1 -28 -32A12 12 0 0 1 -8 -42A13 13 0 0 1 15 -41A11 11 0 0 1 31 -29Q38 -22 29 -15L-16 -12L-19 4Z',
        hair,
        'M-29 5A10 10 0 0 1 -36 -13A11 11 0 0 1 -28 -32Q-16 -24 -19 4Z',
      ),
      headband(cloth),
    ],
  },
  braid: {
    top: (hair, cloth) => [
      fringe(hair),
      ball(-31, 33, 5, hair, 2.8),
      ball(-31, 23, 6.5, hair, 2.8),
      ball(-30, 13, 7.5, hair, 2.8),
      rod('M-35 29h8', 2, cloth[0]),
    ],
  },
  bandana: {
    mayHaveBeard: true,
    top: (hair, cloth) => [
      outlined('M-30 -8L-29 4H-19L-16 -12Z', hair[0], 2.6),
      shaded('M-31 -10C-33 -40 30 -44 30 -16Z', cloth, 'M-31 -10Q-31 -30 -6 -33Q-18 -24 -18 -12Z'),
      headband(cloth),
    ],
  },
} satisfies Record<string, Hairstyle>;

/** The hair that shows under a hat. */
export const sideburn = (hair: Material): Drawing =>
  outlined('M-31 -14Q-38 4 -33 16L-22 12L-15 -2L-12 -16Z', hair[0], 2.8);

export const fullBeard = (hair: Material): Drawing =>
  shaded(
    'M-22 5Q-13 16 -3 13Q11 9 23 13Q28 12 30 6Q35 24 24 32L22 38L15 36L9 43L2 36L-5 38L-8 32Q-24 26 -22 5Z',
    hair,
    'M-22 5Q-14 28 9 35V43L2 36L-5 38L-8 32Q-24 26 -22 5Z',
    2.8,
  );

export const goatee = (hair: Material): Drawing =>
  outlined('M3 25Q10 27 17 24Q17 34 9 38Q3 33 3 25Z', hair[0], 2.6);

export const moustache = (hair: Material): Drawing =>
  outlined(
    'M11 12Q2 9 -3 15Q-6 17 -9 15Q-4 24 11 16Q24 23 30 14Q26 16 24 14Q19 9 11 12Z',
    hair[0],
    2.4,
  );

export const wizardHat = (cloth: Material): Drawing => [
  shaded(
    'M-25 -22Q-18 -40 -16 -50Q-26 -52 -36 -44Q-28 -68 -6 -64Q12 -56 25 -25Z',
    cloth,
    'M-25 -22Q-18 -40 -16 -50Q-26 -52 -36 -44Q-28 -60 -10 -56Q-6 -40 -10 -22Z',
  ),
  sparkle(3, -40, 7.5, '#fff8e6'),
  shaded(
    'M-44 -8Q-30 -28 2 -29Q28 -30 42 -17Q4 -17 -44 -8Z',
    cloth,
    'M-44 -8L-39 -14Q0 -24 37 -21L42 -17Q4 -17 -44 -8Z',
  ),
];

export const archerHat = (cloth: Material): Drawing => [
  outlined('M-12 -26Q-36 -32 -40 -56Q-16 -52 -12 -26Z', CREAM, 2.6),
  shaded(
    'M-34 -10Q-26 -40 -2 -41Q18 -36 40 -15Z',
    cloth,
    'M-34 -10Q-26 -40 -2 -41Q-18 -30 -17 -12Z',
  ),
  outlined('M-36 -7L-33 -24Q0 -20 42 -15Q4 -11 -36 -7Z', cloth[1]),
];
