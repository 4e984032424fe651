import type { Result } from '../../../../shared/engine/result.ts';
import { createRng, FIXED_SEED } from '../../../../shared/engine/rng.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { botOpening } from '../../../../shared/games/armies/campaign/bot/index.ts';
import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { checkDraft } from '../builder/draft.ts';

export const firstOpening = (rules: Rules): Army =>
  botOpening(rules, createRng(FIXED_SEED), 'easy');
export const randomOpening = firstOpening;
export const checkOpening = (draft: Army, rules: Rules): Result<Army> => checkDraft(draft, rules);
