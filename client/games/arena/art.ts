import { t } from '@lingui/core/macro';
import anchor from 'game-icon:anchor';
import biceps from 'game-icon:biceps';
import prints from 'game-icon:boot-prints';
import sword from 'game-icon:broadsword';
import crossbow from 'game-icon:crossbow';
import fireball from 'game-icon:fireball';
import mace from 'game-icon:flanged-mace';
import fox from 'game-icon:fox-head';
import heart from 'game-icon:hearts';
import lion from 'game-icon:lion';
import shield from 'game-icon:round-shield';
import run from 'game-icon:run';
import sprint from 'game-icon:sprint';
import wingfoot from 'game-icon:wingfoot';
import pole from 'game-icon:wizard-staff';
import type { FighterClass, Stats, Temperament } from '../../../shared/games/arena/rules.ts';
import type { Move } from '../../../shared/games/arena/steps.ts';

interface Weapon {
  name: string;
  icon: string;
}

export const WEAPONS: Record<FighterClass, { melee: Weapon; missile?: Weapon }> = {
  warrior: {
    melee: { name: t({ message: 'Sword', context: 'item' }), icon: sword },
    missile: { name: t({ message: 'Crossbow', context: 'item' }), icon: crossbow },
  },
  orc: { melee: { name: t({ message: 'Mace', context: 'item' }), icon: mace } },
  magician: {
    melee: { name: t({ message: 'Steel pole', context: 'item' }), icon: pole },
    missile: { name: t({ message: 'Fireball', context: 'item' }), icon: fireball },
  },
};

export const TEMPERAMENT_ICONS: Record<Temperament, string> = {
  bold: lion,
  steady: shield,
  wary: fox,
};

export const STAT_ICONS: Record<keyof Stats, string> = {
  vitality: heart,
  might: biceps,
  agility: wingfoot,
};

export const MOVE_ICONS: Record<Move, string> = {
  pursue: sprint,
  flee: run,
  wander: prints,
  stand: anchor,
};
