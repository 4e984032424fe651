import { fill, highlight, line, outlined, oval, shaded, sparkle, type Drawing } from './drawing.ts';
import { GOLD, INK, STEEL, type Material } from './palette.ts';

export const MINT = '#96f7c0';
export const PALE_MINT = '#eafff2';

/** About its grip. */
export const shield = (cloth: Material): Drawing => [
  shaded(
    'M0 -22Q10 -17 19 -18Q22 12 0 24Q-22 12 -19 -18Q-10 -17 0 -22Z',
    STEEL,
    'M0 -22Q10 -17 19 -18Q22 12 0 24Z',
  ),
  shaded(
    'M0 -16Q7 -13 14 -13Q15 8 0 18Q-15 8 -14 -13Q-7 -13 0 -16Z',
    cloth,
    'M0 -16Q7 -13 14 -13Q15 8 0 18Z',
    1.6,
  ),
  fill('M-12 1L0 -8L12 1L9 7L0 0L-9 7Z', '#fff8e6'),
];

/** About the centre of the head. */
export const helmet = (cloth: Material, metal = STEEL): Drawing => [
  shaded(
    'M3 -37C4 -58 -20 -62 -33 -49Q-41 -41 -46 -31Q-36 -31 -32 -36Q-30 -31 -24 -29Q-14 -42 -4 -36Z',
    cloth,
    'M-46 -31Q-36 -31 -32 -36Q-30 -31 -24 -29Q-14 -42 -4 -36Q-14 -53 -46 -31Z',
  ),
  shaded('M-33 -10L-35 17Q-24 24 -13 18L-12 -10Z', metal, 'M-33 -10L-35 17L-25 21L-24 -10Z'),
  shaded(
    'M-33 -10C-34 -30 -16 -38 2 -40C20 -38 34 -30 33 -12Z',
    metal,
    'M-33 -10C-34 -30 -16 -38 2 -40Q-20 -30 -19 -11Z',
  ),
  highlight('M14 -32Q22 -29 25 -23', 3.4),
  shaded(
    'M-35 -15Q0 -23 35 -17V-9Q22 -11 15 -11L14 3L11 6L8 3L7 -11Q-14 -11 -35 -6Z',
    metal,
    'M-35 -15L-19 -18V-9L-35 -6Z',
    2.8,
  ),
  [-26, -10, 11, 27].map((x) => fill(oval(x, x < -20 ? -12 : -14.5, 1.5), INK)),
];

/** About the hips. */
export const breastplate = (cloth: Material, metal = STEEL): Drawing => [
  shaded('M-22 -12L-23 -2Q0 5 23 -2L22 -12Z', metal, 'M-22 -12L-23 -2L-10 1V-12Z', 2.8),
  shaded(
    'M-17 -38Q-26 -24 -20 -10Q2 -3 21 -10Q28 -26 17 -38Z',
    metal,
    'M-17 -38Q-26 -24 -20 -10Q2 -3 21 -10L22 -14Q-10 -8 -8 -38Z',
  ),
  highlight('M17 -26Q19 -22 18 -18'),
  outlined('M6 -27l5.5 7l-5.5 7l-5.5 -7Z', cloth[0], 2),
  shaded('M-6 -7Q4 -5 15 -8L14 7L5 13L-5 7Z', cloth, 'M-6 -7L0 -6V10L-5 7Z', 2.6),
];

/** About the shoulder. */
export const pauldron = (metal = STEEL): Drawing => [
  shaded(
    'M-12 6Q-14 -10 0 -10Q14 -10 12 6Q0 10 -12 6Z',
    metal,
    'M-12 0Q0 4 12 0V6Q0 10 -12 6Z',
    2.8,
  ),
  fill(oval(0, -3, 1.7), INK),
];

/** About the fist. */
export const glove = (metal = STEEL): Drawing => [
  shaded('M-12 -17Q0 -21 12 -17L8 -6H-8Z', GOLD, 'M-12 -17L-5 -19L-3 -6H-8Z', 2.8),
  shaded(
    'M-10 -7H10Q14 2 11 9Q0 15 -11 9Q-14 2 -10 -7Z',
    metal,
    'M-10 -7H-4Q-8 3 -3 12L-11 9Q-14 2 -10 -7Z',
  ),
  line('M-5 5V11M1 5V12M6.5 5V10M-10 2H10', 1.7),
  outlined(oval(12, -1, 3.6, 5), metal[0], 2.4),
];

const AURA_EDGE = 'M-33 -1A62 72 0 1 1 33 -1';

/** About the feet. */
export const aura = (): Drawing => [
  fill(oval(0, -62, 62, 72), '#2bffa633'),
  [18, 8].map((width) => line(AURA_EDGE, width, '#5cffbb2e')),
  fill(oval(0, -1, 40, 9), `${MINT}66`),
  line(AURA_EDGE, 2.2, `${MINT}d9`),
  line(oval(0, -1, 40, 9), 3, `${MINT}d9`),
  highlight('M-50 -88Q-44 -108 -30 -118', 3.4),
  sparkle(-58, -40, 9, PALE_MINT),
  sparkle(44, -113, 9, PALE_MINT),
  sparkle(52, -22, 6, MINT),
];
