// Things that are held have their grip at the origin, and point up.
import {
  ball,
  fill,
  highlight,
  line,
  outlined,
  oval,
  place,
  rod,
  shaded,
  sparkle,
  type Drawing,
} from './drawing.ts';
import {
  CREAM,
  GOLD,
  IRON,
  LEATHER,
  MAGIC,
  PALE_WOOD,
  STEEL,
  STONE,
  WHITE,
  WOOD,
  type Material,
} from './palette.ts';

/** A wooden handle between two heights. */
export const haft = (top: number, bottom: number): Drawing => [
  rod(`M0 ${top}V${bottom}`, 4.6, WOOD[0]),
  line(`M-1.3 ${top}V${bottom}`, 2, WOOD[1]),
];

export const sword = (): Drawing => [
  rod('M0 -8V9', 4, LEATHER[0]),
  ball(0, 12, 4.2, GOLD, 2.6),
  shaded('M-6.5 -11L-8.5 -52L0 -67L8.5 -52L6.5 -11Z', STEEL, 'M0 -11V-67L8.5 -52L6.5 -11Z'),
  shaded(
    'M-15 -16Q0 -11 15 -16L14 -8Q0 -4 -14 -8Z',
    GOLD,
    'M-14 -11Q0 -7 14 -11V-8Q0 -4 -14 -8Z',
    2.8,
  ),
];

export const dagger = (): Drawing => [
  rod('M0 -8V10', 5, '#e0505c'),
  shaded(
    'M-7 -11Q-13 -35 7 -50Q6 -35 12 -26Q12 -17 7 -11Z',
    [WHITE, '#b7c4e2'],
    'M1 -11Q0 -33 7 -50Q6 -35 12 -26Q12 -17 7 -11Z',
  ),
  rod('M-10 -10H10', 3.4, '#e0505c'),
];

export const spear = (cloth: Material): Drawing => [
  shaded(
    'M2 -58Q14 -61 28 -54L19 -49L26 -41Q13 -46 2 -42Z',
    cloth,
    'M2 -49H19L26 -41Q13 -46 2 -42Z',
    2.8,
  ),
  haft(-62, 34),
  shaded('M0 -61L-10 -71Q-7 -84 0 -96Q7 -84 10 -71Z', STEEL, 'M0 -61V-96Q7 -84 10 -71Z'),
  rod('M-3 -61H3', 3, GOLD[0]),
];

export function axe(): Drawing {
  const blade = shaded(
    'M3 -57Q14 -58 20 -71Q43 -49 20 -25Q14 -40 3 -41Z',
    [STEEL[1], STEEL[0]],
    'M20 -71Q43 -49 20 -25L17 -31Q30 -48 17 -66Z',
  );
  return [
    haft(-65, 22),
    blade,
    place({ y: -10, scale: 0.8, isMirrored: true }, blade),
    outlined('M-6 -60H6V-38H-6Z', IRON[0], 2.8),
    fill(oval(0, -49, 2.4), GOLD[0]),
  ];
}

export const hammer = (): Drawing => [
  haft(-68, 22),
  shaded('M-21 -64H21V-36H-21Z', ['#a9b3d3', IRON[0]], 'M-21 -45H21V-36H-21Z'),
  [-28, 17].map((x) =>
    shaded(`M${x} -65l2 -3h7l2 3v30l-2 3h-7l-2 -3Z`, STEEL, `M${x} -45h11v10l-2 3h-7l-2 -3Z`),
  ),
  outlined('M0 -58L7 -50L0 -42L-7 -50Z', GOLD[0], 2.4),
];

export const wand = (): Drawing => [
  fill(oval(0, -52, 23), `${MAGIC[1]}38`),
  fill(oval(0, -52, 16), `${MAGIC[0]}40`),
  rod('M0 14V-36', 4, '#f3e6d0'),
  shaded('M0 -71L11 -54L0 -37L-11 -54Z', MAGIC, 'M0 -71L11 -54L0 -37L3 -54Z'),
  rod('M-9 -43Q0 -29 9 -43', 2.8, GOLD[0]),
  highlight('M-2 -61L-5 -55', 2.2),
  sparkle(17, -67, 6, WHITE),
  sparkle(-14, -69, 3.6, MAGIC[0]),
];

export const fireball = (): Drawing => [
  fill(oval(0, -26, 25), '#ff7a3338'),
  outlined(
    'M0 -8C-17 -8 -20 -25 -13 -38Q-11 -32 -8 -32Q-9 -47 4 -56Q1 -45 9 -39Q12 -41 12 -45C22 -30 19 -8 0 -8Z',
    '#f4502c',
  ),
  fill(
    'M0 -11C-12 -11 -14 -21 -10 -28Q-7 -24 -4 -26Q-4 -36 0 -40Q2 -32 10 -30C14 -21 11 -11 0 -11Z',
    '#ffb238',
  ),
  fill(oval(0, -18, 6), '#fff6c8'),
];

export const rock = (): Drawing =>
  place(
    { x: 2, scale: 1.15 },
    shaded(
      'M-16 -11L-14 -27L0 -37L16 -33L23 -17L15 -2L-6 -1Z',
      STONE,
      'M-16 -11L0 -11L12 -19L16 -33L23 -17L15 -2L-6 -1Z',
    ),
    line('M1 -36l2 8l-5 5l3 4', 1.8),
    highlight('M-10 -24l5 -4'),
  );

export const crossbow = (): Drawing => [
  shaded('M-4 -42H4V6L9 24H-5Z', WOOD, 'M1 -42H4V6L9 24H2Z'),
  line('M-25 -20L0 -6L25 -20', 4.4),
  line('M-25 -20L0 -6L25 -20', 1.6, CREAM),
  rod('M-26 -20Q-19 -37 0 -36Q19 -37 26 -20', 4.2, STEEL[1]),
  line('M0 -8V-46', 2.4, CREAM),
  outlined('M0 -57L6 -44H-6Z', STEEL[0], 2.6),
];

export const slingshot = (): Drawing => [
  rod('M0 10V-17M-16 -50Q-18 -21 0 -17Q18 -21 16 -50', 6.5, PALE_WOOD[0]),
  rod('M-16 -45Q0 -28 16 -45', 2.6, '#ff6b6b'),
  ball(0, -39, 6.5, STONE, 2.4),
  line('M-20 -44h7M13 -44h7', 4, '#ff6b6b'),
];

/** It stands on the ground, on its origin. */
export const cannon = (cloth: Material): Drawing => [
  shaded('M-30 -2L-4 -30L10 -22L-20 0Z', WOOD, 'M-25 -1L4 -25L10 -22L-20 0Z'),
  place(
    { y: -33, turn: -20 },
    ball(-29, 0, 4.5, IRON),
    shaded(
      'M-12 -15L32 -11V11L-12 15A15 15 0 0 1 -12 -15Z',
      IRON,
      'M-26 4H32V11L-12 15Q-23 14 -26 4Z',
    ),
    line('M-15 -8L26 -6', 3, '#aab3dc'),
    outlined('M2 -15h7v30h-7Z', cloth[0], 2.6),
    shaded('M30 -14q5 -3 10 0v28q-5 3 -10 0Z', GOLD, 'M30 4h10v10q-5 3 -10 0Z'),
  ),
  outlined(oval(2, -16, 16), WOOD[0]),
  outlined(oval(2, -16, 10.5), '#3a2430', 2),
  line('M-8 -16H12M-3 -25L7 -7M7 -25L-3 -7', 2.8, WOOD[0]),
  ball(2, -16, 4, GOLD, 2),
];
