import type { Game } from '../../engine/game.ts';
import { clockText } from '../../text/clock.ts';
import { outcomeOf, startBattle, type Battle } from './battle.ts';
import { botDeck } from './bot/choose-deck.ts';
import { botDeployment } from './bot/play.ts';
import { CARD_TYPES } from './cards.ts';
import { parseDeck, type Deck } from './deck.ts';
import type { Deployment } from './deploy.ts';
import { COLUMNS, ROWS } from './map.ts';
import { parseDeployment } from './parse-input.ts';
import { parseRules } from './parse-rules.ts';
import { relayedTowers } from './relay.ts';
import {
  COMPETITIVE_PRESET,
  DECK_SIZE,
  HAND_SIZE,
  MAX_MANA,
  MAX_OVERTIME_SECONDS,
  MAX_SECONDS,
  MAX_UNITS,
  PRESETS,
  TICK_MS,
  TICKS_PER_SECOND,
  type Rules,
} from './rules.ts';
import { playTick } from './tick.ts';
import { gaugesOf, secondsIn, setupOf, viewOf, type View } from './view.ts';

export const towers: Game<Rules, Deck, Battle, Deployment, View> = {
  id: 'towers',
  name: 'Towers',
  version: 1,
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  limits: {
    deck: DECK_SIZE,
    hand: HAND_SIZE,
    mana: MAX_MANA,
    units: MAX_UNITS,
    rows: ROWS,
    columns: COLUMNS,
  },
  hasSecrets: true,
  hasUnevenSeats: true,
  maxTicks: (MAX_SECONDS + MAX_OVERTIME_SECONDS) * TICKS_PER_SECOND,
  parseRules,
  parseLoadout: parseDeck,
  parseInput: parseDeployment,
  start: startBattle,
  step: playTick,
  outcome: outcomeOf,
  refusal: ({ sides }, seat) => sides[seat].refusal,
  tickMs: () => TICK_MS,
  setup: setupOf,
  view: viewOf,
  caption: (_, view) => `Time ${clockText(secondsIn(view))}`,
  gauges: gaugesOf,
  picks: ({ cards }) => cards.map((code) => CARD_TYPES[code]),
  bot: { loadout: botDeck, input: botDeployment },
  relay: relayedTowers,
};
