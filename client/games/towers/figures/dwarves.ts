// Dwarves are short, with a big nose and a beard down to the belt.
import {
  ball,
  fill,
  highlight,
  line,
  outlined,
  oval,
  place,
  repeat,
  rod,
  shaded,
  type Drawing,
} from '../../../art/drawing.ts';
import type { Expression } from '../../../art/faces.ts';
import { SHADOW_COLOUR } from '../../../art/figure.ts';
import { moustache } from '../../../art/hair.ts';
import { drawHead, HAIR } from '../../../art/head.ts';
import { GOLD, INK, IRON, LEATHER, PALE_WOOD, STEEL, WOOD } from '../../../art/palette.ts';
import type { Material } from '../../../art/palette.ts';
import { hammer } from '../../../art/weapons.ts';
import { jointed, strideOf, type Frame, type FrameDrawer } from './frames.ts';
import { looks, SKIN } from './materials.ts';

const longBeard = (hair: Material): Drawing => [
  shaded(
    'M-22 8Q-10 18 10 12Q26 16 32 6Q40 30 27 44L22 42L10 58L0 44L-6 46Q-24 32 -22 8Z',
    hair,
    'M-22 8Q-12 34 10 48V58L0 44L-6 46Q-24 32 -22 8Z',
    3,
  ),
  outlined(oval(11, 24, 5, 3.6), '#6b1f35', 2),
  place({ y: 3 }, moustache(hair)),
  ball(12, 11, 6.5, SKIN.ruddy, 2.4),
];

/** It sits low on the shoulders, which makes the figure squat. */
const dwarfHead = (
  hair: Material,
  cloth: Material,
  expression: Expression,
  hat: Drawing,
): Drawing =>
  place({ y: 9 }, drawHead(looks(SKIN.ruddy, hair), cloth, expression, hat), longBeard(hair));

const crown = (cloth: Material): Drawing => [
  outlined('M-24 -22C-26 -52 26 -54 26 -24Z', cloth[0]),
  shaded(
    'M-30 -10L-38 -46L-17 -30L1 -56L18 -32L38 -49L31 -14Q0 -19 -30 -10Z',
    GOLD,
    'M-30 -10L-38 -46L-17 -30V-13Z',
  ),
  ball(-38, -48, 4.5, GOLD, 2.4),
  ball(1, -58, 4.5, GOLD, 2.4),
  ball(38, -51, 4.5, GOLD, 2.4),
  outlined('M2 -36L9 -28L2 -20L-5 -28Z', '#e0505c', 2.2),
];

const mantle = (cloth: Material): Drawing => [
  shaded('M-10 -38Q-44 -26 -50 18H10Z', cloth, 'M-14 -30Q-30 -10 -32 18H10Z'),
  rod('M-49 17H-14', 6, '#fff8e6'),
];

export const king = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: SKIN.ruddy,
    head: (expression) => dwarfHead(HAIR.white, cloth, expression, crown(cloth)),
    lead: { drawing: place({ turn: 8, scale: 0.95 }, hammer()), grip: 'heave' },
    back: mantle(cloth),
  });

const capAndGoggles = (cloth: Material): Drawing => [
  shaded('M-32 -8C-36 -46 34 -48 32 -12Z', cloth, 'M-32 -8Q-34 -32 -6 -37Q-20 -26 -18 -10Z'),
  rod('M-31 -12Q0 -22 31 -16', 4, LEATHER[0]),
  [0, 22].map((x) => [
    outlined(oval(x, -22, 10), GOLD[0], 2.6),
    outlined(oval(x, -22, 5.5), '#d8f6ff', 2),
  ]),
];

function wheel(x: number, radius: number, turn = 0): Drawing {
  const spoke = line(`M${-radius + 3} 0H${radius - 3}`, 2.6, WOOD[1]);
  return place(
    { x, y: -radius, turn },
    outlined(oval(0, 0, radius), IRON[0]),
    outlined(oval(0, 0, radius - 4.5), PALE_WOOD[0], 2),
    repeat(2, (n) => place({ turn: n * 90 }, spoke)),
    ball(0, 0, 3.6, GOLD, 2),
  );
}

const mortarBarrel = (cloth: Material): Drawing => [
  place(
    { x: 14, y: -28, turn: 34 },
    shaded('M-19 -38L-21 0A21 21 0 0 0 21 0L19 -38Z', IRON, 'M8 -38V19Q21 14 21 0L19 -38Z'),
    line('M-12 -30V2', 3.4, '#aab3dc'),
    outlined('M-22 -20H22V-10H-22Z', cloth[0], 2.6),
    outlined('M-24 -46V-36Q0 -28 24 -36V-46Z', GOLD[1]),
    outlined(oval(0, -46, 24, 8), GOLD[0]),
    fill(oval(0, -46, 17, 4.4), INK),
  ),
  shaded('M-14 -8L-6 -24H26L42 -8Z', WOOD, 'M-11 -14H36L42 -8H-14Z'),
  wheel(-4, 11),
  wheel(32, 11),
];

export const mortar = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: SKIN.ruddy,
    head: (expression) =>
      place({ x: -4 }, dwarfHead(HAIR.ginger, cloth, expression, capAndGoggles(cloth))),
    machine: mortarBarrel(cloth),
    adjust: ({ x }) => ({ x: x - 12 }),
  });

const ramHead = (): Drawing => [
  shaded(
    'M-8 -16Q16 -24 28 -4Q36 12 22 15Q4 18 -8 12Z',
    STEEL,
    'M-8 5Q14 10 31 5Q32 14 22 15Q4 18 -8 12Z',
  ),
  fill(oval(17, -3, 3), INK),
  line('M11 -10L22 -6', 2.6),
  rod('M6 -17C-8 -32 -26 -14 -17 0C-10 9 2 2 -3 -6', 7, GOLD[0]),
];

const ramRoof = (cloth: Material): Drawing => [
  shaded(
    'M-38 -92H22L40 -58q-8 10 -16 0q-8 10 -16 0q-8 10 -16 0q-8 10 -16 0q-8 10 -16 0q-8 10 -16 0Z',
    cloth,
    'M-38 -92H-23L-40 -58q-8 10 -16 0ZM-8 -92H7L8 -58q-8 10 -16 0Z',
  ),
  rod('M-41 -93H25', 4, WOOD[0]),
  highlight('M16 -84L22 -72'),
];

/** How far the beam has swung forward. */
const SWINGS: Partial<Record<Frame, number>> = { windUp: -12, strike: 22 };
const TILTS: Partial<Record<Frame, number>> = { flinch: -5, falling: -12 };

/** A battering ram on wheels. */
export const sgram =
  (cloth: Material): FrameDrawer =>
  (frame) => {
    const shadow = fill(oval(0, 0, 58, 9), SHADOW_COLOUR);
    const beam = [
      shaded('M-62 -10H40V10H-62Z', PALE_WOOD, 'M-62 3H40V10H-62Z'),
      outlined('M-54 -12h7v24h-7Z', IRON[0], 2.4),
      place({ x: 48 }, ramHead()),
    ];
    if (frame === 'fallen') {
      const roof = place({ x: 10, y: 50, turn: -16 }, ramRoof(cloth));
      return [shadow, place({ y: -16, turn: 6 }, beam), roof, wheel(-52, 15, 30)];
    }
    const roll = strideOf(frame);
    return [
      shadow,
      place(
        { y: -2 * Math.abs(roll), turn: TILTS[frame] ?? roll },
        outlined('M-42 -60H26V-20H-42Z', '#3a2430'),
        place({ x: SWINGS[frame] ?? 0, y: -39 }, beam),
        rod('M-38 -60V-18M18 -60V-18M-48 -19H30', 6, WOOD[0]),
        ramRoof(cloth),
      ),
      [-32, 16].map((x) => wheel(x, 15, 30 * roll)),
    ];
  };
