import type { BotLevel } from '../../../shared/engine/game.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { createStore } from '../../net/store.ts';

export interface Terms {
  /** The game's default if undefined. Custom rules start from it. */
  preset?: string;
  isCustom?: boolean;
  /** Undefined until something has been changed. */
  customRules?: object;
  botLevel: BotLevel;
}

/** The options for the next match, kept while the page is open. */
export const chosenTerms = createStore<Terms>({ botLevel: 'normal' });

export const rulesChoiceOf = ({
  preset,
  isCustom,
  customRules,
}: Terms): RequestBody<'match:create'>['rules'] =>
  isCustom && customRules ? { ...customRules } : preset;
