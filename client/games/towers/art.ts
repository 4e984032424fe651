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

interface CardArt {
  race: (typeof RACES)[number];
  icon: string;
}

export const CARD_ART: Record<CardCode, CardArt> = {
  '1': { race: 'Humans', icon: knight },
  '2': { race: 'Humans', icon: priest },
  '3': { race: 'Humans', icon: thief },
  C: { race: 'Humans', icon: musket },
  '4': { race: 'Elves', icon: giant },
  '5': { race: 'Elves', icon: fairy },
  '6': { race: 'Elves', icon: archer },
  '9': { race: 'Elves', icon: dancer },
  '8': { race: 'Dwarves', icon: ram },
  D: { race: 'Dwarves', icon: dwarfKing },
  E: { race: 'Dwarves', icon: mortar },
  '7': { race: 'Undead', icon: samurai },
  F: { race: 'Undead', icon: skeleton },
  G: { race: 'Undead', icon: reaper },
  H: { race: 'Undead', icon: blackKnight },
};

/** Each side has its own tower icons, so that they differ by more than colour. */
export function towerIcon({ seat, place }: Pick<TowerSite, 'seat' | 'place'>): string {
  if (place === 'main') return seat === 0 ? castle : gate;
  return seat === 0 ? stoneTower : whiteTower;
}

export function pickIcon(type: string): string {
  const code = codeOfType(type);
  return code ? CARD_ART[code].icon : castle;
}
