// Drawn about their centre. Missiles fly to the right.
import { MINT, PALE_MINT } from '../../../art/armour.ts';
import { fill, outlined, oval, place, sparkle, type Drawing } from '../../../art/drawing.ts';
import { arrow, cannonball, flame, pebble, shockwave, trail } from '../../../art/effects.ts';
import { CREAM, type Material } from '../../../art/palette.ts';
import { GHOSTLY } from './materials.ts';
import { skull } from './undead.ts';

export const healingCross = (): Drawing => outlined('M-5 -15H5V-5H15V5H5V15H-5V5H-15V-5H-5Z', MINT);

export const MISSILES = {
  blow: () => shockwave(),
  arrow: (cloth) => [trail(80, 4, `${CREAM}66`), place({ scale: 1.2 }, arrow(cloth))],
  bullet: () => [trail(130, 7, `${CREAM}b3`), pebble()],
  shell: () => [trail(80, 11, `${CREAM}73`), cannonball()],
  curse: () => [
    trail(90, 17, `${GHOSTLY}80`),
    fill(oval(0, 0, 21), `${GHOSTLY}80`),
    place({ scale: 0.45 }, skull('shout')),
  ],
  heal: () => [trail(70, 9, `${MINT}80`), fill(oval(0, 0, 12), MINT), sparkle(0, 0, 20, PALE_MINT)],
  fireball: (cloth) => [trail(100, 13, `${cloth[0]}99`), flame()],
} satisfies Record<string, (cloth: Material) => Drawing>;

export type Missile = keyof typeof MISSILES;
