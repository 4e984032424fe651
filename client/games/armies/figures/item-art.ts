import type { Seat } from '../../../../shared/engine/seat.ts';
import { ITEMS, itemKey, type Item } from '../../../../shared/games/armies/items.ts';
import {
  breastplate,
  glove,
  helmet,
  MINT,
  PALE_MINT,
  pauldron,
  shield,
} from '../../../art/armour.ts';
import {
  ball,
  fill,
  line,
  outlined,
  oval,
  place,
  sparkle,
  type Drawing,
  type Placement,
} from '../../../art/drawing.ts';
import { CLOTH, WHITE, type Material } from '../../../art/palette.ts';
import type { Grip } from '../../../art/poses.ts';
import * as weapons from '../../../art/weapons.ts';

interface ItemArt {
  draw: (cloth: Material) => Drawing;
  /** Fits the drawing into an icon's box. */
  icon?: Placement;
  /** Only for an item that is held. */
  grip?: Grip;
}

const HOLLOW = '#352c50';

const ART = {
  wand: { draw: weapons.wand, grip: 'cast', icon: { x: -15, y: 18, turn: 40, scale: 0.8 } },
  fireball: { draw: weapons.fireball, grip: 'throw', icon: { y: 34, scale: 1.1 } },
  sword: { draw: weapons.sword, grip: 'swing', icon: { x: -15, y: 15, turn: 45, scale: 0.86 } },
  spear: { draw: weapons.spear, grip: 'thrust', icon: { x: -14, y: 14, turn: 45, scale: 0.62 } },
  dagger: { draw: weapons.dagger, grip: 'swing', icon: { x: -13, y: 13, turn: 40 } },
  rock: { draw: weapons.rock, grip: 'throw', icon: { x: -7, y: 25, scale: 1.15 } },
  axe: { draw: weapons.axe, grip: 'heave', icon: { x: -14, y: 16, turn: 38, scale: 0.7 } },
  hammer: { draw: weapons.hammer, grip: 'heave', icon: { x: -13, y: 16, turn: 38, scale: 0.66 } },
  crossbow: { draw: weapons.crossbow, grip: 'aim', icon: { x: -9, y: 9, turn: 45, scale: 0.84 } },
  slingshot: {
    draw: weapons.slingshot,
    grip: 'cast',
    icon: { x: -7, y: 18, turn: 20, scale: 0.92 },
  },
  shield: { draw: shield, grip: 'block', icon: { y: -1, scale: 1.15 } },
  cannon: { draw: weapons.cannon, icon: { x: -2, y: 24, scale: 0.82 } },
  helmet: {
    draw: (cloth) => [
      outlined('M-20 -12H31L30 14Q20 21 10 16Q-4 22 -20 16Z', HOLLOW),
      helmet(cloth),
    ],
    icon: { x: 4, y: 13, scale: 0.74 },
  },
  armor: {
    draw: (cloth) => [
      breastplate(cloth),
      outlined(oval(0, -38, 11, 4.5), HOLLOW, 2.6),
      [-1, 1].map((way) => place({ x: 21 * way, y: -32, turn: 30 * way, scale: 0.9 }, pauldron())),
    ],
    icon: { y: 16 },
  },
  gloves: {
    draw: () => [
      place({ x: -13, y: -6, turn: 165, scale: 1.15 }, glove()),
      place({ x: 13, y: 2, turn: 195, scale: 1.15 }, glove()),
    ],
  },
  aura: {
    draw: () => [
      fill(oval(0, 0, 31), `${MINT}38`),
      ball(0, 0, 23, ['#63e0a2', '#35ad86']),
      line(oval(0, 0, 16), 2, '#d8ffe9'),
      sparkle(0, 0, 15, WHITE),
      sparkle(23, -21, 8, PALE_MINT),
      sparkle(-24, 20, 6, PALE_MINT),
    ],
  },
} satisfies Record<string, ItemArt>;

/** The name of one of the standard items, each of which has a drawing. */
export type ArtName = keyof typeof ART;

export const ITEM_ART: Record<ArtName, ItemArt> = ART;

const hasArt = (name: string): name is ArtName => Object.hasOwn(ART, name);

/** An item's numbers on scales that compare across tables, weighted by how much they show. */
function traitsOf({ att, def, range, radius, slots }: Item): number[] {
  const power = Math.max(att, def);
  return [
    (6 * att) / Math.max(1, att + def),
    Math.min(power, 12) / 4,
    Math.min(range, 4),
    Math.min(radius, 4) / 2,
    Math.min(slots, 2),
  ];
}

function distance(a: Item, b: Item): number {
  const other = traitsOf(b);
  return traitsOf(a).reduce((sum, trait, n) => sum + (trait - (other[n] ?? 0)) ** 2, 0);
}

/**
 * Chooses an item's drawing. One with a new name looks like the standard item whose numbers are
 * nearest to its own. One that is known only by its name looks like a rock.
 */
export function artNameOf(item: Item | string): ArtName {
  const key = itemKey(typeof item === 'string' ? item : item.name);
  if (hasArt(key)) return key;
  if (typeof item === 'string') return 'rock';
  const nearest = ITEMS.reduce((a, b) => (distance(item, b) < distance(item, a) ? b : a));
  return artNameOf(nearest);
}

/** An item by itself, in a box of 64 units about the origin. */
export function drawIcon(name: ArtName, side: Seat): Drawing {
  const { draw, icon = {} } = ITEM_ART[name];
  return place(icon, draw(CLOTH[side]));
}
