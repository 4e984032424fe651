import { t } from '@lingui/core/macro';
import { createRng, FIXED_SEED } from '../../../../shared/engine/rng.ts';
import { checkArmy, type Army } from '../../../../shared/games/armies/army.ts';
import { botArmy } from '../../../../shared/games/armies/bot.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { readArmyText } from '../../../../shared/games/armies/text.ts';
import { randomSeed } from '../../../ui/random-seed.ts';

/* eslint-disable lingui/no-unlocalized-strings -- Army text is English. */
const ARMY_TEXTS = {
  [t({ message: 'War band', context: 'army' })]:
    'Rook sword shield\nBryn spear armor\nWren fireball helmet\nSage wand gloves\nTarn cannon',
  [t({ message: 'Shield wall', context: 'army' })]:
    'Moss armor shield\nPike spear aura\nEdda rock aura\nGale fireball aura\nOrin wand aura',
  [t({ message: 'Artillery', context: 'army' })]:
    'Cole aura armor\nHawk hammer\nIris fireball fireball\nJory cannon\nDara cannon',
  [t({ message: 'Firestorm', context: 'army' })]:
    'Finn sword armor\nYara fireball shield\nKit fireball helmet\nLark fireball fireball\nVale wand fireball',
  [t({ message: 'Cannon crew', context: 'army' })]:
    'Rook sword shield\nPike spear rock\nLark crossbow\nWren crossbow\nTarn cannon',
  [t({ message: 'Phalanx', context: 'army' })]:
    'Moss sword armor\nBryn spear shield\nEdda spear helmet\nKit rock gloves\nHawk crossbow',
  [t({ message: 'Raiders', context: 'army' })]:
    'Finn axe\nYara hammer\nCole rock rock\nIris fireball gloves\nVale crossbow',
};
/* eslint-enable lingui/no-unlocalized-strings */

const MAX_OFFERED = 4;

export interface ReadyMadeArmy {
  title: string;
  army: Army;
}

/** The first few armies that the rules allow, of a table of army texts by title. */
export const readyMadeArmies = (
  rules: Rules,
  texts: Record<string, string> = ARMY_TEXTS,
): ReadyMadeArmy[] =>
  Object.entries(texts)
    .flatMap(([title, text]) => {
      const read = readArmyText(text, 1, rules);
      return read.ok ? read.value.armies.map((army) => ({ title, army })) : [];
    })
    .filter(({ army }) => checkArmy(army, rules).ok)
    .slice(0, MAX_OFFERED);

export function randomArmy(rules: Rules): Army {
  return botArmy(rules, createRng(randomSeed()), 'normal');
}

export const firstArmy = (rules: Rules): Army =>
  readyMadeArmies(rules)[0]?.army ?? botArmy(rules, createRng(FIXED_SEED), 'normal');
