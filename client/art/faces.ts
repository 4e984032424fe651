// Eyes and mouths, drawn about the centre of a head that looks to the right.
import { fill, line, outlined, oval, type Drawing } from './drawing.ts';
import { INK, WHITE, type Material } from './palette.ts';

const TONGUE = '#ff8591';

function openEyes(gaze = 1.8, pupil = 4.1): Drawing {
  const eye = (x: number, width: number): Drawing => [
    outlined(oval(x, 2, width, 7.8), WHITE, 2),
    fill(oval(x + gaze, 2.5, pupil, pupil * 1.2), INK),
    fill(oval(x + gaze + 1.2, 0.3, pupil * 0.36), WHITE),
  ];
  return [eye(0, 7), eye(21, 6)];
}

const angryEyes = (skin: Material): Drawing => [
  openEyes(2.2, 3.5),
  fill('M-9 -8L9 -8V-1ZM13 -8H28L13 -1Z', skin[0]),
  line('M-8 -8L7 -1.5M15 -1.5L28 -8', 3.8),
];

const openMouth = (path: string, tongue: string): Drawing => [
  outlined(path, '#6b1f35', 2.2),
  fill(tongue, TONGUE),
];

export const FACES = {
  smile: () => [openEyes(), line('M-7 -9L6 -7M16 -7L27 -9', 3), line('M4 18Q10 23 16 18', 2.4)],
  grin: () => [
    openEyes(),
    line('M-6 -8Q0 -11 5 -9M16 -9Q21 -11 26 -8', 3),
    outlined('M3 17Q10 19 18 16Q16 23 10 23Q5 23 3 17Z', WHITE, 2.2),
  ],
  smirk: () => [
    openEyes(),
    line('M-7 -8L6 -6M16 -9Q22 -12 27 -9', 3),
    line('M5 20Q12 21 18 17', 2.4),
  ],
  shout: (skin) => [
    angryEyes(skin),
    openMouth('M1 16Q10 14 19 16Q20 27 10 27Q1 27 1 16Z', oval(10, 24, 5, 2.2)),
    fill('M3 16.5Q10 15 17.5 16.5V19H3Z', WHITE),
  ],
  aim: (skin) => [angryEyes(skin), line('M4 20Q13 22 19 16', 2.6)],
  hurt: () => [
    line('M-6 -4L5 2L-6 7M27 -4L17 2L27 7', 3.6),
    openMouth('M1 25Q1 14 10 15Q19 14 19 25Q10 28 1 25Z', oval(10, 23.5, 5.5, 2.4)),
  ],
  // The eyes are plus signs, which the tilt of a fallen head turns into crosses.
  knockedOut: () => [
    line('M-7 2H7M0 -5V9M15 2H27M21 -4V8'),
    outlined('M9 19v5q4 6 8 0v-5Z', TONGUE, 2),
    line('M3 19H19', 2.4),
  ],
  happy: () => [
    line('M-6 4Q0 -6 6 4M16 4Q21 -6 26 4', 3.4),
    openMouth('M0 14Q10 17 21 13Q20 27 10 27Q2 26 0 14Z', oval(10, 23.5, 5, 2.5)),
  ],
  asleep: () => [
    line('M-6 2Q0 8 6 2M16 2Q21 8 26 2', 3),
    outlined(oval(10, 20, 3, 3.4), '#6b1f35', 2),
  ],
} satisfies Record<string, (skin: Material) => Drawing>;

export const CALM_FACES = ['smile', 'grin', 'smirk'] as const;
export type CalmFace = (typeof CALM_FACES)[number];

/** `calm` stands for the figure's own one of the calm faces. */
export type Expression = 'calm' | Exclude<keyof typeof FACES, CalmFace>;
