import type { Game } from '../../engine/game.ts';
import type { Army } from './army.ts';
import { outcomeOf, playRound, startBattle, type Battle } from './battle.ts';
import { botArmy } from './bot.ts';
import { parseLoadout } from './loadout.ts';
import { roundMs } from './pace.ts';
import { parseRules } from './parse-rules.ts';
import {
  COMPETITIVE_PRESET,
  FULL_HP,
  MAX_ITEMS,
  MAX_NAME_LENGTH,
  MAX_SLOTS,
  MAX_UNITS,
  PRESETS,
} from './rules.ts';
import type { Rules } from './rules.ts';
import { writeTranscript } from './transcript.ts';
import { gaugesOf, setupOf, viewOf, type View } from './view.ts';

export const armies: Game<Rules, Army, Battle, never, View> = {
  id: 'armies',
  name: 'Armies',
  version: 1,
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  limits: {
    units: MAX_UNITS,
    items: MAX_ITEMS,
    slots: MAX_SLOTS,
    nameLength: MAX_NAME_LENGTH,
    hp: FULL_HP,
  },
  hasSecrets: false,
  // The front unit is always in range, so each army loses at least 1 HP a round.
  maxTicks: MAX_UNITS * FULL_HP,
  parseRules,
  parseLoadout,
  start: startBattle,
  step: playRound,
  outcome: outcomeOf,
  tickMs: roundMs,
  setup: setupOf,
  view: viewOf,
  transcript: writeTranscript,
  gauges: gaugesOf,
  picks: ({ units }) => units.flatMap(({ items }) => items),
  bot: { loadout: botArmy },
};
