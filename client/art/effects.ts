// Impacts and missiles, drawn about their centre. Missiles fly to the right.
import {
  ball,
  fill,
  line,
  outlined,
  oval,
  place,
  repeat,
  rod,
  sparkle,
  type Drawing,
} from './drawing.ts';
import { CREAM, INK, IRON, MAGIC, STEEL, WHITE, type Material } from './palette.ts';
import { fireball, rock } from './weapons.ts';

/** The lengths of a burst's spikes. They differ, so that it does not look like a badge. */
const SPIKES = [0.8, 1.05, 0.7, 1, 0.85, 1.1, 0.68, 0.95];

function spikes(outer: number, inner: number): string {
  const corner = (step: number, radius: number): string => {
    const angle = (step * Math.PI) / SPIKES.length;
    return `${(Math.cos(angle) * radius).toFixed(1)} ${(Math.sin(angle) * radius).toFixed(1)}`;
  };
  const corners = SPIKES.flatMap((length, n) => [
    corner(2 * n, outer * length),
    corner(2 * n + 1, inner),
  ]);
  // eslint-disable-next-line lingui/no-unlocalized-strings -- An SVG path.
  return `M${corners.join('L')}Z`;
}

export const burst = (colour = '#ffc93f'): Drawing => [
  outlined(spikes(33, 13), colour, 2.4),
  fill(spikes(21, 8), WHITE),
  repeat(5, (n) => place({ turn: n * 72 + 14 }, line('M33 0h7', 3, '#fff3c4'))),
];

export const slash = (): Drawing => [
  fill('M-40 -42Q36 -38 34 42Q20 -16 -40 -42Z', '#ffffffe0'),
  fill('M-32 -26Q14 -16 20 36Q4 -4 -32 -26Z', '#ffffff55'),
];

export const smoke = (): Drawing => [
  [oval(-13, 3, 11), oval(13, 4, 10), oval(0, -5, 15)].map((path) => fill(path, '#b7a9c6')),
  [oval(-13, 1, 9), oval(13, 2, 8), oval(1, -7, 13)].map((path) => fill(path, '#efe6ee')),
];

/** Three letters that rise from a sleeper's head, from the origin to the upper right. */
export const snore = (): Drawing =>
  repeat(3, (n) =>
    place(
      { x: n * 13, y: -n * 13, scale: 0.75 + n * 0.25 },
      rod('M-4 -5H4L-4 5H4', 2.4, '#dfe4ff'),
    ),
  );

export const dizzyStars = (): Drawing => [
  sparkle(-16, 2, 7, '#ffdc6b'),
  sparkle(2, -8, 9, '#fff0a8'),
  sparkle(19, 4, 6, '#ffdc6b'),
];

/** A streak behind a missile. */
export const trail = (length: number, width: number, colour: string): Drawing =>
  fill(
    `M0 ${-width}Q${-length / 2} ${-width / 2} ${-length} 0Q${-length / 2} ${width / 2} 0 ${width}Z`,
    colour,
  );

export const flame = (): Drawing => place({ x: 22, turn: -90 }, fireball());

export const magicOrb = (): Drawing => [
  fill(oval(0, 0, 19), '#c57bff44'),
  outlined(oval(0, 0, 13), '#b565ff', 2.6),
  fill(oval(0, 0, 9), MAGIC[0]),
  sparkle(0, 0, 12, WHITE),
];

export const cannonball = (): Drawing => [
  outlined(oval(0, 0, 13), IRON[1], 3),
  fill('M11 3A11 11 0 0 1 -8 8Q4 9 11 3Z', '#ffab6b'),
  line('M-7 -3Q-6 -7 -1 -8', 3, '#d5dcf7'),
];

export const thrownRock = (): Drawing => place({ x: -4, y: 15, scale: 0.7 }, rock());

export const pebble = (): Drawing => ball(0, 0, 8, STEEL, 2.6);

export const arrow = (cloth: Material): Drawing => [
  line('M-26 0H6', 7, INK),
  line('M-26 0H6', 2.6, CREAM),
  outlined('M18 0L4 -7V7Z', STEEL[0], 2.4),
  outlined('M-18 0L-26 -7H-33L-28 0L-33 7H-26Z', cloth[0], 2.2),
];

/** The arc of a blade, which carries a blow to an enemy who is not within reach. */
export const shockwave = (): Drawing => [
  fill('M-14 -26Q26 0 -14 26Q4 0 -14 -26Z', '#ffffffe6'),
  fill('M-26 -17Q0 0 -26 17Q-14 0 -26 -17Z', '#ffffff80'),
];
