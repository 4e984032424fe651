import { t } from '@lingui/core/macro';
import type { Result } from '../../../../shared/engine/result.ts';
import { createRng, FIXED_SEED } from '../../../../shared/engine/rng.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { botOpening } from '../../../../shared/games/armies/campaign/bot/opening.ts';
import { asOpening } from '../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { randomSeed } from '../../../ui/random-seed.ts';
import { checkDraft } from '../builder/draft.ts';
import { readyMadeArmies, type ReadyMadeArmy } from '../builder/ready-made.ts';

/* eslint-disable lingui/no-unlocalized-strings -- Army text is English. */
/** Army texts by title. Each beats the next, and the last beats the first. */
const OPENINGS = {
  [t({ message: 'War band', context: 'army' })]:
    'Rook sword armor\nFinn slingshot\nKit rock\nLark crossbow',
  [t({ message: 'Raiders', context: 'army' })]: 'Pike spear helmet\nYara axe\nCole rock',
  [t({ message: 'Iron pair', context: 'army' })]: 'Moss spear armor\nBryn hammer',
};
/* eslint-enable lingui/no-unlocalized-strings */

export const checkOpening = (draft: Army, rules: Rules): Result<Army> =>
  asOpening(checkDraft(draft, rules), rules);

/** Those that the rules allow. */
export const readyMadeOpenings = (rules: Rules): ReadyMadeArmy[] =>
  readyMadeArmies(rules, OPENINGS).filter(({ army }) => checkOpening(army, rules).ok);

export const firstOpening = (rules: Rules): Army =>
  readyMadeOpenings(rules)[0]?.army ?? botOpening(rules, createRng(FIXED_SEED), 'easy');

export const randomOpening = (rules: Rules): Army =>
  botOpening(rules, createRng(randomSeed()), 'normal');
