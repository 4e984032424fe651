// The undead have skulls, with a green glow in the eyes.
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
  type Drawing,
} from '../../../art/drawing.ts';
import type { Expression } from '../../../art/faces.ts';
import { GOLD, INK, STEEL, WHITE, type Material } from '../../../art/palette.ts';
import { haft } from '../../../art/weapons.ts';
import { jointed, type FrameDrawer } from './frames.ts';
import { BONE, CHARCOAL, GHOSTLY, LINEN } from './materials.ts';

function sockets(expression: Expression): Drawing {
  if (expression === 'knockedOut') return line('M-8 1H8M0 -7V9M15 1H28M21 -6V8', 4);
  if (expression === 'hurt') return line('M-7 -5L6 1L-7 7M28 -5L17 1L28 7', 4.4);
  return [
    fill(oval(-1, 1, 9.5) + oval(21, 1, 7.5, 9), INK),
    fill(oval(1, 2, 4) + oval(22, 2, 3.5), GHOSTLY),
    expression !== 'calm' && fill('M-8 -10H12V-1ZM12 -10H27L12 -1Z', BONE[0]),
  ];
}

export function skull(expression: Expression): Drawing {
  const isOpen = expression === 'shout' || expression === 'hurt';
  return [
    place({ y: isOpen ? 6 : 0 }, outlined('M-10 12H24V27Q8 35 -9 27Z', BONE[1])),
    shaded(
      'M-28 -4C-28 -38 33 -38 32 -2Q33 13 25 15V23H-6V17Q-28 18 -28 -4Z',
      BONE,
      'M-28 -4Q-28 -22 -12 -27Q-24 4 -6 17Q-28 18 -28 -4Z',
      3.6,
    ),
    sockets(expression),
    fill('M11 8L15 15H7Z', INK),
    line('M2 19V23M10 19V23M18 19V23', 2.2),
  ];
}

const kabuto = (cloth: Material): Drawing => [
  shaded('M-28 -18L-50 16Q-32 24 -17 14L-14 -14Z', cloth, 'M-41 2L-50 16Q-32 24 -17 14L-16 0Z'),
  shaded('M-31 -12C-32 -48 34 -48 33 -14Z', cloth, 'M-31 -12Q-32 -36 -4 -39Q-18 -28 -17 -12Z'),
  rod('M-35 -10Q0 -19 40 -12', 4, CHARCOAL[0]),
  shaded(
    'M8 -20Q-26 -28 -20 -68Q-10 -38 8 -36Q26 -38 36 -68Q42 -28 8 -20Z',
    GOLD,
    'M8 -20Q-26 -28 -20 -68Q-18 -30 8 -27Z',
    2.8,
  ),
];

const katana = (): Drawing => [
  rod('M0 -8V16', 4.4, '#d0454f'),
  shaded(
    'M-4 -10Q-1 -54 -14 -90Q10 -72 6 -10Z',
    [WHITE, STEEL[1]],
    'M-4 -10Q-1 -54 -14 -90Q4 -58 0 -10Z',
  ),
  outlined(oval(1, -10, 10, 3.6), GOLD[0], 2.6),
];

const backBanner = (cloth: Material): Drawing =>
  place(
    { x: -22, y: -10, turn: -17 },
    shaded('M0 -108H-28V-52H0Z', cloth, 'M-21 -108H-28V-52H-21Z'),
    outlined(oval(-13, -88, 7), LINEN[0], 2.2),
    rod('M0 0V-110H-29', 2.6, CHARCOAL[0]),
  );

export const samurai = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: BONE,
    armour: CHARCOAL,
    head: (expression) => [skull(expression), kabuto(cloth)],
    lead: { drawing: place({ turn: 10 }, katana()), grip: 'swing' },
    back: backBanner(cloth),
  });

const thighBone = (): Drawing => [
  shaded(
    'M-4 16L-8 -46A11 11 0 1 1 0 -63A11 11 0 1 1 8 -46L4 16Z',
    BONE,
    'M1 16L3 -48Q16 -48 19 -60Q21 -44 8 -46L4 16Z',
  ),
];

const ribs = (): Drawing => [
  outlined('M-6 -30H17Q22 -18 17 -9H-5Q-9 -20 -6 -30Z', INK),
  line('M-4 -26Q6 -21 17 -26M-5 -19Q6 -14 18 -19M-3 -12Q6 -8 15 -12M6 -29V-10', 3.6, BONE[0]),
];

const knottedBand = (cloth: Material): Drawing => [
  line('M8 -30L4 -24L10 -21', 2.2),
  outlined('M-27 -12Q-42 -26 -52 -17Q-42 -9 -28 -9Q-46 -4 -44 9Q-32 4 -27 -9Z', cloth[1], 2.6),
  shaded('M-28 -16Q0 -25 29 -20L32 -11Q0 -17 -29 -6Z', cloth, 'M-28 -16L-17 -19V-10L-29 -6Z', 2.8),
];

export const skeleton = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: BONE,
    head: (expression) => place({ y: -3 }, skull(expression), knottedBand(cloth)),
    lead: { drawing: thighBone(), grip: 'heave' },
    front: ribs(),
  });

const cowl = (cloth: Material, face: Drawing): Drawing => [
  shaded(
    'M-14 34Q-44 28 -38 -8Q-34 -30 -20 -44Q-22 -58 -36 -64Q-4 -72 14 -44Q42 -26 39 6Q38 34 -14 34Z',
    cloth,
    'M-14 34Q-44 28 -38 -8Q-34 -30 -20 -44Q-22 -58 -36 -64Q-10 -60 -10 -42Q-32 0 -14 34Z',
  ),
  fill('M6 -32Q36 -20 35 6Q32 31 4 31Q-24 28 -24 4Q-20 -20 6 -32Z', INK),
  place({ x: 4, y: 3, scale: 0.8 }, face),
];

const scythe = (): Drawing => [
  haft(-84, 32),
  shaded(
    'M-4 -86Q38 -98 54 -52Q32 -72 -4 -68Z',
    [STEEL[0], GHOSTLY],
    'M54 -52Q32 -72 -4 -68V-73Q34 -80 54 -52Z',
  ),
  highlight('M12 -83Q22 -83 30 -78', 2),
  ball(0, -78, 7, [GHOSTLY, '#62c23c'], 2.6),
];

const raggedRobe = (): Drawing =>
  shaded(
    'M-21 -5Q0 0 22 -5L31 23L19 17L11 25L2 17L-8 25L-16 17L-34 23Z',
    CHARCOAL,
    'M-21 -5L-10 -3L-16 17L-34 23Z',
  );

export const necromancer = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: BONE,
    head: (expression) => cowl(cloth, skull(expression)),
    lead: { drawing: scythe(), grip: 'cast' },
    front: raggedRobe(),
    adjust: ({ expression }) => (expression === 'calm' ? { leadItem: 8 } : {}),
  });
