import type { Game } from '../../engine/game.ts';
import { clockText } from '../../text/clock.ts';
import { botInput } from './bot.ts';
import { outcomeOf, soloOutcome, startContest, stepContest, type Contest } from './contest.ts';
import { CELL, HEIGHT, WIDTH } from './field.ts';
import type { Input } from './input.ts';
import { KITS, parseLoadout, type Loadout } from './kit.ts';
import { parseInput } from './parse-input.ts';
import { parseRules } from './parse-rules.ts';
import {
  COMPETITIVE_PRESET,
  LEVELS,
  MAX_BALLS,
  MAX_TICKS,
  PRESETS,
  secondsOf,
  TICK_MS,
  type Rules,
} from './rules.ts';
import { gaugesOf, setupOf, viewOf, type View } from './view.ts';

export const bricks: Game<Rules, Loadout, Contest, Input, View> = {
  id: 'bricks',
  name: 'Bricks',
  version: 1,
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  limits: { width: WIDTH, height: HEIGHT, cell: CELL, balls: MAX_BALLS, levels: LEVELS },
  hasSecrets: false,
  maxTicks: MAX_TICKS,
  parseRules,
  parseLoadout,
  parseInput,
  start: startContest,
  step: stepContest,
  outcome: outcomeOf,
  tickMs: () => TICK_MS,
  setup: setupOf,
  view: viewOf,
  caption: (_, { ticksLeft }) => `Time ${clockText(secondsOf(ticksLeft))}`,
  gauges: gaugesOf,
  picks: ({ kit }) => [kit],
  bot: { loadout: (_, rng) => ({ kit: rng.pick(KITS) }), input: botInput },
  solo: { outcomeOnLeaving: (contest) => soloOutcome(contest, 'quit') },
};
