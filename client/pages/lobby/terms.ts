import type { BotLevel } from '../../../shared/engine/game.ts';
import type { BestOf } from '../../../shared/engine/series.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { GameClient } from '../../games/game-client.ts';
import { createStore } from '../../net/store.ts';

export interface Terms {
  /** If undefined, the game's default, or its competitive one in a queue. Custom rules start from it. */
  preset?: string;
  isCustom?: boolean;
  /** Undefined until something has been changed. */
  customRules?: object;
  botLevel: BotLevel;
  bestOf: BestOf;
}

/** The options for the next match, kept while the page is open. */
export const chosenTerms = createStore<Terms>({ botLevel: 'normal', bestOf: 1 });

export const rulesChoiceOf = ({
  preset,
  isCustom,
  customRules,
}: Terms): RequestBody<'match:create'>['rules'] =>
  isCustom && customRules ? { ...customRules } : preset;

export function queueHint(game: GameClient, terms: Terms, lobby: Lobby | null): string {
  const choice = rulesChoiceOf(terms) ?? game.competitivePreset;
  const rules = typeof choice === 'string' ? choice : 'custom';
  const waiting = lobby?.queues.find((each) => each.game === game.id && each.rules === rules);
  const kind = rules === game.competitivePreset ? 'Rated' : 'Unrated';
  return `${kind}, ${rules} rules${waiting ? ` · ${waiting.waiting} waiting` : ''}`;
}
