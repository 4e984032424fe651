import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import { part, place, type Drawing, type Part } from '../../../art/drawing.ts';
import {
  arrow,
  burst,
  cannonball,
  flame,
  magicOrb,
  pebble,
  shockwave,
  thrownRock,
} from '../../../art/effects.ts';
import { CLOTH, type Material } from '../../../art/palette.ts';
import type { ArtName } from '../figures/item-art.ts';

export interface Missile {
  head: BySeat<Part>;
  /** A round missile need not turn along its path, which is much cheaper to paint. */
  isRound: boolean;
  trailColour: string;
  trailWidth: number;
  /** The height of its flight, as a fraction of the distance. */
  arc: number;
  burst: Part;
}

type MissileArt = Omit<Missile, 'head' | 'burst'> & {
  draw: (cloth: Material) => Drawing;
  burstColour?: string;
};

const missile = ({ draw, burstColour, ...rest }: MissileArt): Missile => ({
  ...rest,
  head: bySeat((side) => part(draw(CLOTH[side]))),
  burst: part(place({ scale: 0.8 }, burst(burstColour))),
});

const DUST = { isRound: true, trailColour: '#fff3d688', trailWidth: 5, arc: 0.24 };

export const MISSILES: Partial<Record<ArtName, Missile>> = {
  wand: missile({
    draw: magicOrb,
    isRound: true,
    trailColour: '#d493ffcc',
    trailWidth: 8,
    arc: 0.2,
    burstColour: '#c57bff',
  }),
  fireball: missile({
    draw: flame,
    isRound: false,
    trailColour: '#ff9a38cc',
    trailWidth: 9,
    arc: 0.24,
    burstColour: '#ff7a33',
  }),
  cannon: missile({ ...DUST, draw: cannonball, trailWidth: 9, arc: 0.3, burstColour: '#ff9a38' }),
  crossbow: missile({
    draw: arrow,
    isRound: false,
    trailColour: '#ffffff88',
    trailWidth: 2.5,
    arc: 0.16,
  }),
  rock: missile({ ...DUST, draw: thrownRock }),
  slingshot: missile({ ...DUST, draw: pebble, trailWidth: 3.5 }),
};

/** For every other item. */
export const SHOCKWAVE = missile({
  draw: shockwave,
  isRound: false,
  trailColour: '#ffffff66',
  trailWidth: 8,
  arc: 0.06,
});
