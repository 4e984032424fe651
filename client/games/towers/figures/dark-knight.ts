import {
  fill,
  line,
  outlined,
  oval,
  place,
  rod,
  shaded,
  type Drawing,
} from '../../../art/drawing.ts';
import { SHADOW_COLOUR } from '../../../art/figure.ts';
import { INK, IRON, type Material } from '../../../art/palette.ts';
import { spear } from '../../../art/weapons.ts';
import { jointed, strideOf, type Frame, type FrameDrawer } from './frames.ts';
import { BONE, CHARCOAL, GHOSTLY } from './materials.ts';
import { skull } from './undead.ts';

const horn = (): Drawing => outlined('M-24 -14Q-54 -20 -44 -58Q-38 -36 -18 -32Z', BONE[0]);

const hornedHelm = (): Drawing => [
  place({ x: 2, isMirrored: true }, horn()),
  shaded(
    'M-32 20C-42 -52 40 -52 35 -8L16 -10L11 0L5 -10L-13 -8L-11 22Z',
    IRON,
    'M-32 20C-38 -20 -24 -34 -4 -36Q-26 -18 -22 21Z',
  ),
  place({ x: 4 }, horn()),
];

const horseLeg = (x: number, turn: number, colour: string): Drawing =>
  place(
    { x, y: -28, turn },
    rod('M0 0V22', 6, colour),
    outlined('M-6 20H6L8 28H-7Z', CHARCOAL[0], 2.6),
  );

const horseHead = (): Drawing => [
  outlined('M20 -52L14 -66L25 -66L23 -80L34 -77L38 -92L48 -80Z', GHOSTLY, 2.6),
  outlined('M20 -50Q30 -72 42 -78L54 -60L42 -36Z', CHARCOAL[0]),
  shaded(
    'M38 -74L40 -90L50 -80Q62 -78 78 -56Q80 -44 68 -44L48 -52Q34 -58 38 -74Z',
    BONE,
    'M38 -66Q52 -54 77 -50Q76 -44 68 -44L48 -52Q38 -56 38 -66Z',
  ),
  fill(oval(53, -67, 6) + oval(72, -54, 2), INK),
  fill(oval(54, -67, 2.8), GHOSTLY),
];

/** A skeleton of a horse under a cloth. `stride` spreads or gathers its legs. */
const horse = (cloth: Material, stride: number): Drawing => [
  outlined(
    'M-38 -48Q-62 -60 -70 -34L-61 -38L-62 -20L-53 -29L-48 -18Q-48 -34 -38 -38Z',
    GHOSTLY,
    2.6,
  ),
  horseLeg(-18, 22 * stride, BONE[1]),
  horseLeg(32, -40 * stride, BONE[1]),
  horseLeg(-31, 40 * stride, BONE[0]),
  horseLeg(20, -22 * stride, BONE[0]),
  horseHead(),
  shaded(
    'M-44 -20Q-50 -56 -24 -54Q0 -48 22 -55Q46 -50 44 -20L33 -26L22 -17L11 -24L0 -15L-11 -24L-22 -17L-33 -26Z',
    cloth,
    'M-44 -20Q-50 -56 -24 -54Q-36 -44 -33 -26Z',
  ),
  line('M-30 -33Q4 -27 38 -33', 3, cloth[1]),
  // The rider's boot.
  outlined('M-14 -52H0V-37Q9 -36 9 -28H-13Z', IRON[0]),
];

/** How far the horse rears. */
const TILTS: Partial<Record<Frame, number>> = { windUp: -9, strike: 3, flinch: -13, falling: -30 };

export function darkKnight(cloth: Material): FrameDrawer {
  const rider = jointed({
    cloth,
    skin: BONE,
    armour: IRON,
    head: (expression) => [skull(expression), hornedHelm()],
    lead: { drawing: place({ turn: 12 }, spear(cloth)), grip: 'thrust' },
    adjust: (_, frame) => (frame === 'fallen' ? {} : { x: 0, nearLeg: 0, farLeg: 0 }),
  });
  return (frame) => {
    if (frame === 'fallen') return rider(frame);
    const stride = frame === 'strike' ? 1 : strideOf(frame);
    const seated = rider(strideOf(frame) ? 'idle' : frame === 'falling' ? 'flinch' : frame);
    return [
      fill(oval(0, 0, 50, 9), SHADOW_COLOUR),
      place(
        { y: -4 * Math.abs(stride), turn: TILTS[frame] ?? -3 * stride },
        // The horse hides the rider's legs and shadow.
        place({ x: -10, y: -32, scale: 0.86 }, seated),
        horse(cloth, stride),
      ),
    ];
  };
}
