import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { Drawing } from '../../../art/drawing.ts';
import { CLOTH, type Material } from '../../../art/palette.ts';
import { darkKnight } from './dark-knight.ts';
import { king, mortar, sgram } from './dwarves.ts';
import { archer, dancer, giant, wisp } from './elves.ts';
import type { Frame, FrameDrawer } from './frames.ts';
import { knight, priest, rifleman, thief } from './humans.ts';
import type { Missile } from './missiles.ts';
import { necromancer, samurai, skeleton } from './undead.ts';

export const RACES = ['humans', 'elves', 'dwarves', 'undead'] as const;
export type Race = (typeof RACES)[number];

interface CardArt {
  race: Race;
  figure: (cloth: Material) => FrameDrawer;
  /** To the top of the hat, in the drawing's units. */
  height: number;
  /** On the field, where a knight is 1. */
  size: number;
  /** What it shoots, if the rules give it the range. */
  missile?: Missile;
}

export const CARD_ART: Record<CardCode, CardArt> = {
  '1': { race: 'humans', figure: knight, height: 142, size: 1 },
  '2': { race: 'humans', figure: priest, height: 158, size: 0.92 },
  '3': { race: 'humans', figure: thief, height: 128, size: 0.88 },
  C: { race: 'humans', figure: rifleman, height: 152, size: 0.95, missile: 'bullet' },
  '4': { race: 'elves', figure: giant, height: 144, size: 1.28 },
  '5': { race: 'elves', figure: wisp, height: 134, size: 0.72 },
  '6': { race: 'elves', figure: archer, height: 138, size: 0.95, missile: 'arrow' },
  '9': { race: 'elves', figure: dancer, height: 134, size: 0.92 },
  '8': { race: 'dwarves', figure: sgram, height: 104, size: 1.15 },
  D: { race: 'dwarves', figure: king, height: 138, size: 1.05 },
  E: { race: 'dwarves', figure: mortar, height: 124, size: 0.92, missile: 'shell' },
  '7': { race: 'undead', figure: samurai, height: 150, size: 1.1 },
  F: { race: 'undead', figure: skeleton, height: 126, size: 1.36 },
  G: { race: 'undead', figure: necromancer, height: 150, size: 0.98, missile: 'curse' },
  H: { race: 'undead', figure: darkKnight, height: 154, size: 1.02 },
};

/** A figure is built once, so that all its frames share their parts. */
const drawers = new Map<string, FrameDrawer>();

/** A card's figure in a side's colours. It stands on the origin and faces right. */
export function drawCard(code: CardCode, seat: Seat, frame: Frame = 'idle'): Drawing {
  const key = `${code} ${seat}`;
  const draw = drawers.get(key) ?? CARD_ART[code].figure(CLOTH[seat]);
  drawers.set(key, draw);
  return draw(frame);
}
