import type { BotLevel } from '../../../shared/engine/game.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { createStore } from '../../net/store.ts';

export const CUSTOM = 'custom';

export interface Terms {
  /** A preset's name or `custom`; the game's default if undefined. */
  rulesName?: string;
  customRules?: object;
  botLevel: BotLevel;
}

/** The options for the next match, kept while the page is open. */
export const chosenTerms = createStore<Terms>({ botLevel: 'normal' });

export const rulesChoiceOf = ({
  rulesName,
  customRules,
}: Terms): RequestBody<'match:create'>['rules'] =>
  rulesName === CUSTOM ? { ...customRules } : rulesName;
