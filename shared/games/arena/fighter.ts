import { NO_STATS, type Loadout } from './loadout.ts';
import type { ClassNumbers, FighterClass, Rules, Temperament } from './rules.ts';

export const UNNAMED = 'Unknown';
export const PERCENT_PER_POINT = 10;
export const BOLD_PERCENT = 25;
export const STEADY_PERCENT = 25;
export const WARY_AGILITY = 2;
export const BASE_WEIGHT = 10;
export const BASE_HIT_CHANCE = 80;
export const DODGE_PER_AGILITY = 5;

/** A loadout's computed stats. `melee` and `missile` are the class's, before bonuses. */
export interface Fighter extends ClassNumbers {
  name: string;
  trait: string;
  class: FighterClass;
  temperament: Temperament | null;
  /** Percent of the class's damage that it deals. */
  power: number;
  agility: number;
}

export function fighterOf(loadout: Loadout, { classes }: Rules): Fighter {
  const { temperament = null, stats = NO_STATS } = loadout;
  const { health, melee, missile, sight } = classes[loadout.class];
  return {
    name: loadout.name || UNNAMED,
    trait: loadout.trait,
    class: loadout.class,
    temperament,
    health: Math.floor((health * (100 + PERCENT_PER_POINT * stats.vitality)) / 100),
    melee,
    missile,
    sight,
    power: 100 + PERCENT_PER_POINT * stats.might + (temperament === 'bold' ? BOLD_PERCENT : 0),
    agility: stats.agility + (temperament === 'wary' ? WARY_AGILITY : 0),
  };
}

/** A braced target is a steady one that kept its cell this round. */
export const damageOf = (base: number, { power }: Fighter, isBraced = false): number =>
  Math.floor((base * power * (100 - (isBraced ? STEADY_PERCENT : 0))) / 10_000);

export const meleeWeight = ({ agility }: Fighter): number => BASE_WEIGHT + agility;

/** In percent, for a missile in a duel. */
export const chanceToBeHit = ({ agility }: Fighter): number =>
  BASE_HIT_CHANCE - DODGE_PER_AGILITY * agility;
