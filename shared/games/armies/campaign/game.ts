import type { Game } from '../../../engine/game.ts';
import type { Army } from '../army.ts';
import { armies } from '../game.ts';
import { parseLoadout as parseArmy } from '../loadout.ts';
import { gaugesOf } from '../view.ts';
import { botDecision, botOpening } from './bot/index.ts';
import { asOpening, carriedNames, checkPurchases, type Offer } from './market.ts';
import { durationOf } from './pace.ts';
import { parseRules } from './parse-rules.ts';
import { COMPETITIVE_PRESET, MAX_WINS, mostBattles, PRESETS, type Rules } from './rules.ts';
import { offerOf, outcomeOf, startCampaign, step, type Campaign } from './state.ts';
import { setupOf, viewOf, type View } from './view.ts';

/** One to open the turn, and one to reveal its armies. */
const TICKS_BETWEEN_BATTLES = 2;

export const campaign: Game<Rules, Army, Campaign, Army, View, Offer> = {
  id: 'campaign',
  name: 'Campaign',
  version: 1,
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  limits: armies.limits,
  // The engine keeps a decision to itself until the turn ends, so no state is secret.
  hasSecrets: false,
  maxTicks: mostBattles({ wins: MAX_WINS }) * (armies.maxTicks + TICKS_BETWEEN_BATTLES),
  parseRules,
  parseLoadout: (raw, rules) => asOpening(parseArmy(raw, rules), rules),
  turns: {
    current: (state) => {
      const offer = offerOf(state);
      const seconds = state.rules.turnSeconds;
      return offer && { number: state.number + 1, seats: [0, 1], seconds, offer };
    },
    parseDecision: parseArmy,
    checkDecision: (army, { market, gold, owned, rules }, seat) =>
      checkPurchases(army, { market: market ?? [], gold: gold[seat], owned: owned[seat] }, rules),
    defaultDecision: (state, seat) => state.armies[seat],
    botDecision,
  },
  start: startCampaign,
  step,
  outcome: outcomeOf,
  tickMs: (tick, before) => (before ? durationOf(viewOf(before)) : armies.tickMs(tick)),
  setup: setupOf,
  view: viewOf,
  caption: (_tick, { battle, round, wins }) =>
    `Battle ${battle}, round ${round} (${wins.join(':')})`,
  gauges: (_setup, view) => gaugesOf(view, view),
  battlesWon: ({ wins }) => wins,
  picks: carriedNames,
  bot: { loadout: botOpening },
};
