import { BOT_LEVELS, type BotLevel } from '../../../shared/engine/game.ts';
import { BEST_OF, type BestOf } from '../../../shared/engine/series.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { GameClient } from '../../games/game-client.ts';
import { choiceOf } from '../../net/queue.ts';
import { createSavedStore } from '../../net/store.ts';

export interface Terms {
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

export const rulesChoiceOf = (
  game: GameClient,
  { preset, isCustom, customRules }: Terms,
): RequestBody<'match:create'>['rules'] =>
  isCustom && customRules ? choiceOf(game.id, { name: 'custom', values: customRules }) : preset;

export function queueHint(game: GameClient, terms: Terms, lobby: Lobby | null): string {
  const choice = rulesChoiceOf(game, terms) ?? game.competitivePreset;
  const rules = typeof choice === 'string' ? choice : 'custom';
  const waiting = lobby?.queues.find((each) => each.game === game.id && each.rules === rules);
  const kind = rules === game.competitivePreset ? 'Rated' : 'Unrated';
  return `${kind}, ${rules} rules${waiting ? ` · ${waiting.waiting} waiting` : ''}`;
}
