import { t } from '@lingui/core/macro';
import { at } from '../../../shared/engine/at.ts';
import { BOT_LEVELS, type BotLevel } from '../../../shared/engine/game.ts';
import { BEST_OF, type BestOf } from '../../../shared/engine/series.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { GameClient } from '../../games/game-client.ts';
import { CUSTOM, rulesName } from '../../games/rules-name.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { createSavedStore } from '../../net/store.ts';
import { queueRulesText } from './terms-text.ts';

interface ChosenRules {
  /** Undefined until the player chooses one. Custom rules start from it. */
  preset?: string;
  isCustom?: boolean;
  /** Undefined until something has been changed. */
  customRules?: object;
}

/** The options for the next match of one game. */
export interface GameOptions extends ChosenRules {
  botLevel: BotLevel;
  bestOf: BestOf;
}

interface SavedOptions extends Pick<GameOptions, 'botLevel' | 'bestOf'> {
  /** Each game's `ChosenRules`, which can be checked only once that game has loaded. */
  rules: Record<string, unknown>;
}

export type RulesUse = 'match' | 'queue';

const fieldsOf = (saved: unknown): Record<string, unknown> =>
  typeof saved === 'object' && saved !== null ? (saved as Record<string, unknown>) : {};

function readOptions(saved: unknown): SavedOptions {
  const { botLevel, bestOf, rules, game, ...ofOneGame } = fieldsOf(saved);
  return {
    botLevel: BOT_LEVELS.find((level) => level === botLevel) ?? 'normal',
    bestOf: BEST_OF.find((count) => count === bestOf) ?? 1,
    // Earlier releases saved the rules of one game, beside its id.
    rules: typeof game === 'string' ? { [game]: ofOneGame } : fieldsOf(rules),
  };
}

export const savedOptions = createSavedStore('muster.options', readOptions);

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Checks only that the editor can show the rules. The editor reports illegal values. */
function hasShapeOfRules(game: GameClient, saved: unknown): saved is object {
  return Object.values(game.presets).some((example) =>
    Object.entries(fieldsOf(example)).every(
      ([field, value]) => kindOf(fieldsOf(saved)[field]) === kindOf(value),
    ),
  );
}

export function optionsFor(
  game: GameClient,
  { botLevel, bestOf, rules }: SavedOptions,
): GameOptions {
  const { preset, isCustom, customRules } = fieldsOf(rules[game.id]);
  return {
    botLevel,
    bestOf,
    preset: Object.keys(game.presets).find((name) => name === preset),
    isCustom: isCustom === true,
    customRules: hasShapeOfRules(game, customRules) ? customRules : undefined,
  };
}

export function changeOptions(game: GameClient, changes: Partial<GameOptions>): void {
  const saved = savedOptions.get();
  const { botLevel, bestOf, ...chosen } = { ...optionsFor(game, saved), ...changes };
  savedOptions.set({ botLevel, bestOf, rules: { ...saved.rules, [game.id]: chosen } });
}

/** Until the player chooses, a queue uses the rated preset, and any other match the first one. */
export const presetFor = (game: GameClient, { preset }: GameOptions, use: RulesUse): string =>
  preset ?? (use === 'queue' ? game.competitivePreset : at(Object.keys(game.presets), 0));

/** Always names the rules, since the server's default may differ from what the page shows. */
export const rulesChoiceOf = async (
  game: GameClient,
  options: GameOptions,
  use: RulesUse,
): Promise<RequestBody<'match:create'>['rules']> =>
  options.isCustom && options.customRules
    ? toRulesChoice(game.id, { name: CUSTOM, values: options.customRules })
    : presetFor(game, options, use);

export function queueHint(game: GameClient, options: GameOptions, lobby: Lobby | null): string {
  const isCustom = options.isCustom && options.customRules;
  const rules = isCustom ? CUSTOM : presetFor(game, options, 'queue');
  const waiting = lobby?.queues.find((each) => each.game === game.id && each.rules === rules);
  const hint = queueRulesText(rules === game.competitivePreset, rulesName(game, rules));
  return waiting ? [hint, t`${{ count: waiting.waiting }} waiting`].join(' · ') : hint;
}
