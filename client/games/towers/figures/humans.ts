import { helmet, MINT, PALE_MINT, shield } from '../../../art/armour.ts';
import {
  ball,
  fill,
  line,
  outlined,
  oval,
  place,
  rod,
  shaded,
  sparkle,
  type Drawing,
} from '../../../art/drawing.ts';
import { drawHead, HAIR } from '../../../art/head.ts';
import { CREAM, GOLD, IRON, PALE_WOOD, STEEL, WOOD, type Material } from '../../../art/palette.ts';
import { dagger, sword } from '../../../art/weapons.ts';
import { jointed, type FrameDrawer } from './frames.ts';
import { CHARCOAL, LINEN, looks, SKIN } from './materials.ts';

export const knight = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: SKIN.fair,
    head: (expression) => drawHead(looks(SKIN.fair, HAIR.brown), cloth, expression, helmet(cloth)),
    lead: { drawing: place({ scale: 1.12 }, sword()), grip: 'swing' },
    off: { drawing: place({ scale: 1.15 }, shield(cloth)), grip: 'block' },
  });

const mitre = (cloth: Material): Drawing => [
  shaded('M-27 -14Q-40 -48 0 -76Q40 -50 28 -18Z', LINEN, 'M-27 -14Q-40 -48 0 -76Q-22 -46 -15 -16Z'),
  outlined('M0 -74L10 -64V-20H-4V-68Z', cloth[0], 2.4),
  outlined('M3 -55L14 -43L3 -31L-8 -43Z', MINT, 2.4),
  shaded('M-31 -20Q0 -28 31 -23V-13Q0 -18 -30 -9Z', cloth, 'M-31 -20L-17 -23V-12L-30 -9Z', 2.8),
];

const crozier = (): Drawing => [
  fill(oval(0, -62, 24), `${MINT}40`),
  rod('M0 32V-48', 4, GOLD[0]),
  rod(oval(0, -62, 13), 4, GOLD[0]),
  fill(oval(0, -62, 8), MINT),
  sparkle(0, -62, 10, PALE_MINT),
];

const cassock = (cloth: Material): Drawing => [
  shaded('M-21 -4Q0 1 22 -4L29 19Q0 27 -28 19Z', LINEN, 'M-21 -4L-11 -2L-14 22L-28 19Z'),
  outlined('M0 -1H13L15 22H-1Z', cloth[0], 2.4),
];

export function priest(cloth: Material): FrameDrawer {
  const face = looks(SKIN.dark, HAIR.white, { beard: 'moustache' });
  return jointed({
    cloth,
    skin: face.skin,
    head: (expression) => drawHead(face, cloth, expression, mitre(cloth)),
    lead: { drawing: crozier(), grip: 'thrust' },
    front: cassock(cloth),
    // A blessing, with the staff held high.
    adjust: (_, frame) =>
      frame === 'strike' || frame === 'windUp'
        ? { leadArm: frame === 'strike' ? -120 : -84, leadItem: 16, expression: 'happy' }
        : {},
  });
}

const hoodAndScarf = (cloth: Material): Drawing => [
  shaded(
    'M-22 10Q6 15 33 9Q32 26 10 37Q-16 32 -22 10Z',
    CHARCOAL,
    'M-22 10Q-8 28 10 37Q-16 32 -22 10Z',
  ),
  shaded(
    'M35 -4C38 -30 16 -40 -6 -38Q-34 -40 -58 -22Q-44 -20 -37 -12Q-42 22 -14 33Q-20 8 -12 -9Q12 -20 35 -4Z',
    cloth,
    'M-58 -22Q-44 -20 -37 -12Q-42 22 -14 33Q-32 4 -24 -26Q-40 -30 -58 -22Z',
  ),
];

const lootSack = (): Drawing => [
  ball(-40, -22, 21, PALE_WOOD),
  outlined('M-46 -41L-54 -53L-42 -50L-33 -54L-35 -42Z', PALE_WOOD[0], 2.8),
  ball(-46, -24, 7, GOLD, 2.2),
];

export const thief = (cloth: Material): FrameDrawer =>
  jointed({
    cloth,
    skin: SKIN.tan,
    head: (expression) =>
      drawHead(looks(SKIN.tan, HAIR.black), cloth, expression, hoodAndScarf(cloth)),
    lead: { drawing: dagger(), grip: 'swing' },
    back: lootSack(),
    // Sneaks along, bent forward.
    adjust: ({ torso, head }) => ({ torso: torso + 12, head: head - 10 }),
  });

const bicorne = (cloth: Material): Drawing => [
  outlined('M4 -44Q-6 -66 12 -74Q22 -58 12 -42Z', CREAM, 2.6),
  shaded(
    'M-54 -10Q-36 -20 -26 -40Q0 -60 26 -42Q36 -24 54 -17Q0 -20 -54 -10Z',
    CHARCOAL,
    'M-54 -10Q-36 -20 -26 -40L-14 -47Q-22 -30 -22 -15Z',
  ),
  line('M-42 -15Q-30 -23 -22 -37Q0 -53 23 -38Q31 -26 42 -20', 4.4, cloth[0]),
  ball(6, -32, 7.5, cloth, 2.4),
];

const musket = (): Drawing => [
  shaded('M-4 -70H4V-30H-4Z', STEEL, 'M1 -70H4V-30H1Z'),
  shaded('M-4 -66Q-5 -78 -11 -84H11Q5 -78 4 -66Z', GOLD, 'M1 -66L3 -84H11Q5 -78 4 -66Z', 2.8),
  shaded('M-4 -42H7V2L16 26L2 29L-5 4Z', WOOD, 'M3 -42H7V2L16 26L9 27L2 3Z'),
  outlined('M-6 -38H8V-32H-6Z', GOLD[0], 2.2),
  ball(-7, -10, 4, IRON, 2.2),
];

export function rifleman(cloth: Material): FrameDrawer {
  const face = looks(SKIN.fair, HAIR.brown, { beard: 'moustache' });
  return jointed({
    cloth,
    skin: face.skin,
    head: (expression) => drawHead(face, cloth, expression, bicorne(cloth)),
    lead: { drawing: musket(), grip: 'aim' },
    // Marches with the barrel raised.
    adjust: ({ expression }) => (expression === 'calm' ? { leadItem: 38 } : {}),
  });
}
