import { BOT_LEVELS, type BotLevel } from '../../../shared/engine/game.ts';
import { BEST_OF, type BestOf } from '../../../shared/engine/series.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { GameClient } from '../../games/game-client.ts';
import { choiceOf } from '../../net/queue.ts';
import { createSavedStore } from '../../net/store.ts';

export interface Terms {
  /** The id of the game that the rules below are for. */
  game?: string;
  /** If undefined, the game's default, or its competitive one in a queue. Custom rules start from it. */
  preset?: string;
  isCustom?: boolean;
  /** Undefined until something has been changed. */
  customRules?: object;
  botLevel: BotLevel;
  bestOf: BestOf;
}

function readTerms(saved: unknown): Terms {
  const { botLevel, bestOf } = (saved ?? {}) as Record<string, unknown>;
  return {
    botLevel: BOT_LEVELS.find((level) => level === botLevel) ?? 'normal',
    bestOf: BEST_OF.find((count) => count === bestOf) ?? 1,
  };
}

/** The options for the next match. Rules are not read back, so a new visit starts from the rated ones. */
export const chosenTerms = createSavedStore('muster.options', readTerms);

/** Rules that were chosen for one game mean nothing in another. */
export const termsFor = (game: GameClient, terms: Terms): Terms =>
  terms.game === game.id
    ? terms
    : { game: game.id, botLevel: terms.botLevel, bestOf: terms.bestOf };

export const rulesChoiceOf = async (
  game: GameClient,
  { preset, isCustom, customRules }: Terms,
): Promise<RequestBody<'match:create'>['rules']> =>
  isCustom && customRules ? choiceOf(game.id, { name: 'custom', values: customRules }) : preset;

export function queueHint(game: GameClient, terms: Terms, lobby: Lobby | null): string {
  const isCustom = terms.isCustom && terms.customRules;
  const rules = isCustom ? 'custom' : (terms.preset ?? game.competitivePreset);
  const waiting = lobby?.queues.find((each) => each.game === game.id && each.rules === rules);
  const kind = rules === game.competitivePreset ? 'Rated' : 'Unrated';
  return `${kind}, ${rules} rules${waiting ? ` · ${waiting.waiting} waiting` : ''}`;
}
