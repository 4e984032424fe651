import archer from 'game-icon:bowman';
import blackKnight from 'game-icon:black-knight-helm';
import dancer from 'game-icon:ballerina-shoes';
import castle from 'game-icon:qaitbay-citadel';
import dwarfKing from 'game-icon:dwarf-face';
import gate from 'game-icon:medieval-gate';
import fairy from 'game-icon:fairy';
import giant from 'game-icon:giant';
import reaper from 'game-icon:grim-reaper';
import mortar from 'game-icon:mortar';
import knight from 'game-icon:mounted-knight';
import musket from 'game-icon:blunderbuss';
import thief from 'game-icon:hooded-assassin';
import samurai from 'game-icon:samurai-helmet';
import ram from 'game-icon:siege-ram';
import skeleton from 'game-icon:crowned-skull';
import stoneTower from 'game-icon:stone-tower';
import priest from 'game-icon:pope-crown';
import whiteTower from 'game-icon:white-tower';
import { codeOfType, type CardCode } from '../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../shared/games/towers/map.ts';

export const RACES = ['Humans', 'Elves', 'Dwarves', 'Undead'] as const;

interface Look {
  race: (typeof RACES)[number];
  figure: string;
}

export const LOOKS: Record<CardCode, Look> = {
  '1': { race: 'Humans', figure: knight },
  '2': { race: 'Humans', figure: priest },
  '3': { race: 'Humans', figure: thief },
  C: { race: 'Humans', figure: musket },
  '4': { race: 'Elves', figure: giant },
  '5': { race: 'Elves', figure: fairy },
  '6': { race: 'Elves', figure: archer },
  '9': { race: 'Elves', figure: dancer },
  '8': { race: 'Dwarves', figure: ram },
  D: { race: 'Dwarves', figure: dwarfKing },
  E: { race: 'Dwarves', figure: mortar },
  '7': { race: 'Undead', figure: samurai },
  F: { race: 'Undead', figure: skeleton },
  G: { race: 'Undead', figure: reaper },
  H: { race: 'Undead', figure: blackKnight },
};

/** Each side builds in a style of its own, so that colour is not all that tells them apart. */
export function towerFigure({ seat, place }: Pick<TowerSite, 'seat' | 'place'>): string {
  if (place === 'main') return seat === 0 ? castle : gate;
  return seat === 0 ? stoneTower : whiteTower;
}

export function pickIcon(type: string): string {
  const code = codeOfType(type);
  return code ? LOOKS[code].figure : castle;
}
