// Things that stand on the ground are drawn about the middle of their base.
import { fill, line, outlined, oval, place, type Drawing } from './drawing.ts';
import { CLOTH } from './palette.ts';
import type { Seat } from '../../shared/engine/seat.ts';

export const cloud = (colour: string, underside: string): Drawing => [
  fill(
    'M-150 0Q-150 -12 -120 -13Q-112 -34 -80 -28Q-62 -58 -20 -44Q10 -56 32 -30Q66 -38 80 -16Q150 -16 160 0Z',
    colour,
  ),
  fill('M-150 0H160Q110 9 50 6Q-20 14 -70 6Q-120 8 -150 0Z', underside),
];

/** 200 units wide and 100 tall, lit from the right. */
export const mountain = (colour: string, lit: string): Drawing => [
  fill('M-100 0L-45 -60L-32 -56L0 -100L30 -64L42 -68L100 0Z', colour),
  fill('M0 -100L30 -64L42 -68L100 0H40L10 -40L14 -60Z', lit),
];

export const pine = (colour: string, lit?: string): Drawing => [
  fill('M0 -100L17 -66H9L26 -36H15L35 -6H5V4H-5V-6H-35L-15 -36H-26L-9 -66H-17Z', colour),
  lit ? fill('M0 -100L17 -66H9L26 -36H15L35 -6H14L4 -40L9 -40L1 -68L4 -68Z', lit) : false,
];

const WINDOWS = ['M-43 -63', 'M3 -97', 'M3 -67', 'M60 -53', 'M-72 -11'];

export const distantCastle = (colour: string, side: Seat): Drawing => [
  fill(
    'M-90 10V-46h9v8h9v-8h9v8h9V-86h-6L-40 -126L-20 -86h-6V-60H-14V-122h-6L6 -172L32 -122h-6V-50H46V-78h-5v-16h9v7h8v-7h9v7h8v-7h9v16h-5V-30H96V10Z',
    colour,
  ),
  WINDOWS.map((sill) => fill(`${sill}v-10q3.5 -6 7 0v10Z`, '#ffd98a')),
  line('M6 -170V-200', 3, colour),
  fill('M7 -200q14 -3 30 6q-16 8 -30 10Z', CLOTH[side][0]),
];

const TENT_ROOFS = [
  ['#b87a45', '#86533a'],
  ['#3f8cb4', '#2f6191'],
] as const;

export function tent(side: Seat): Drawing {
  const [lit, dark] = TENT_ROOFS[side];
  return [
    fill(oval(0, 0, 70, 9), '#0b0a1c44'),
    line('M0 -92V-116', 3),
    outlined('M0 -116l24 7l-24 8Z', CLOTH[side][0], 2.5),
    outlined('M-50 -44L-56 0H56L50 -44Z', '#a79cae', 3),
    fill('M-50 -44L-56 0H-30L-26 -44Z', '#7b7294'),
    outlined('M-15 0Q-3 -20 0 -42Q3 -20 15 0Z', '#ffcf7a', 3),
    outlined(
      'M0 -94Q-20 -62 -58 -46q9 14 19 4q10 12 20 2q10 11 19 0q10 11 19 0q10 10 20 -2q10 10 19 -4Q20 -62 0 -94Z',
      lit,
      3,
    ),
    fill('M0 -90Q-20 -62 -54 -46q7 8 15 2q10 10 19 2Q-8 -62 0 -90Z', dark),
  ];
}

export const tuft = (colour: string): Drawing =>
  fill('M-11 0L-15 -12L-6 -5L-3 -19L3 -6L12 -15L10 0Z', colour);

export const stone = (): Drawing => [
  outlined('M-16 0L-12 -12L2 -17L14 -10L18 0Z', '#5d5a7c', 2.5),
  fill('M-9 -11L2 -15L11 -9L0 -7Z', '#8c84a3'),
];

export const bush = (colour: string): Drawing =>
  fill('M-70 10Q-78 -24 -46 -26Q-42 -58 -8 -48Q16 -68 36 -38Q72 -42 70 10Z', colour);

export const firefly = (): Drawing => [
  fill(oval(0, 0, 5), '#ffe98a2b'),
  fill(oval(0, 0, 1.6), '#fff0a8'),
];

const SUN =
  'M27 0L15.7 6.5L19.1 19.1L6.5 15.7L0 27L-6.5 15.7L-19.1 19.1L-15.7 6.5L-27 0L-15.7 -6.5L-19.1 -19.1L-6.5 -15.7L0 -27L6.5 -15.7L19.1 -19.1L15.7 -6.5Z';
const MOON = 'M12 24A24 24 0 1 0 24 60A20 20 0 0 1 12 24Z';

/** A side's banner, hanging from the origin. The sun and the moon tell them apart without colour. */
export const banner = (side: Seat): Drawing => [
  outlined('M-40 -4V112L0 90L40 112V-4Z', CLOTH[side][0], 5),
  fill('M-37 -2V107L-24 100V-2Z', CLOTH[side][1]),
  side === 0
    ? place({ x: 2, y: 46 }, outlined(SUN, '#fff8e6', 3), fill(oval(0, 0, 10), CLOTH[0][0]))
    : outlined(MOON, '#fff8e6', 3),
];
