import { createRng } from '../../../../shared/engine/rng.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { botArmy } from '../../../../shared/games/armies/bot.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { readArmyText } from '../../../../shared/games/armies/text.ts';

const RECIPES = {
  'War band':
    'Rook sword shield\nBryn spear armor\nWren fireball helmet\nSage wand gloves\nTarn cannon',
  'Shield wall':
    'Moss armor shield\nPike spear aura\nEdda rock aura\nGale fireball aura\nOrin wand aura',
  Artillery: 'Cole aura armor\nHawk hammer\nIris fireball fireball\nJory cannon\nDara cannon',
  Firestorm:
    'Finn sword armor\nYara fireball shield\nKit fireball helmet\nLark fireball fireball\nVale wand fireball',
};

/** Those that the rules allow. */
export const readyMadeArmies = (rules: Rules): { title: string; army: Army }[] =>
  Object.entries(RECIPES).flatMap(([title, text]) => {
    const read = readArmyText(text, 1, rules);
    return read.ok ? read.value.armies.map((army) => ({ title, army })) : [];
  });

export function randomArmy(rules: Rules): Army {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return botArmy(
    rules,
    createRng(Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')),
  );
}

const FIXED_SEED = '9e3779b97f4a7c15f39cc0605cedc834';

export const firstArmy = (rules: Rules): Army =>
  readyMadeArmies(rules)[0]?.army ?? botArmy(rules, createRng(FIXED_SEED));
