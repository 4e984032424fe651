import type { Game } from '../../engine/game.ts';
import { botPlan } from './bot/plan.ts';
import { outcomeOf, startDuel, stepDuel, type Duel } from './duel.ts';
import { BOARD_SIZE } from './grid.ts';
import { parsePlan } from './parse-plan.ts';
import { parseRules } from './parse-rules.ts';
import { MAX_NAME_LENGTH, type Plan } from './plan.ts';
import {
  COMPETITIVE_PRESET,
  CREW_SIZE,
  CYCLE_MS,
  INTRO_MS,
  MAX_CYCLES,
  MAX_ROUTE_POINTS,
  PRESETS,
  type Rules,
} from './rules.ts';
import { captionOf, gaugesOf, setupOf, viewOf, type View } from './view.ts';

export const impostor: Game<Rules, Plan, Duel, never, View> = {
  id: 'impostor',
  name: 'Impostor',
  version: 1,
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  limits: { board: BOARD_SIZE, crew: CREW_SIZE, route: MAX_ROUTE_POINTS, name: MAX_NAME_LENGTH },
  hasSecrets: true,
  maxTicks: MAX_CYCLES,
  parseRules,
  parseLoadout: parsePlan,
  start: startDuel,
  step: (duel, _, rng) => stepDuel(duel, rng),
  outcome: outcomeOf,
  tickMs: (tick) => (tick <= 1 ? INTRO_MS : CYCLE_MS),
  setup: setupOf,
  view: viewOf,
  caption: captionOf,
  gauges: gaugesOf,
  picks: ({ crew }) => crew.map(({ role }) => role),
  bot: { loadout: botPlan, slowLevels: ['hard'] },
};
