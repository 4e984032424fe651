import { fail, succeed } from '../engine/result.ts';

/** A test game with secrets, chance and live input. The higher hidden purse wins. */
export const auction = {
  id: 'auction',
  name: 'Auction',
  version: 1,
  presets: { short: { ticks: 5 } },
  competitivePreset: 'short',
  limits: {},
  hasSecrets: true,
  maxTicks: 1000,
  parseRules: succeed,
  parseLoadout: (raw) => (Number.isInteger(raw) ? succeed(raw) : fail('ERR_PURSE', 'not a number')),
  parseInput: (raw) => (Number.isInteger(raw) ? succeed(raw) : fail('ERR_BID', 'not a number')),
  start: (purses, rules) => ({ purses, left: rules.ticks }),
  step: ({ purses, left }, inputs, rng) => ({
    purses: purses.map((purse, seat) =>
      inputs[seat].reduce((a, b) => a + b, purse + rng.int(0, 1)),
    ),
    left: left - 1,
  }),
  outcome: ({ purses, left }) =>
    left > 0 ? null : { winner: Number(purses[1] > purses[0]), reason: 'richer', scores: purses },
  tickMs: () => 10,
  setup: () => ({}),
  view: ({ purses }, viewer) => ({
    purses: purses.map((purse, seat) => (viewer === 'all' || viewer === seat ? purse : null)),
  }),
  solo: { outcomeOnLeaving: ({ purses }) => ({ winner: null, reason: 'quit', scores: purses }) },
  bot: { loadout: () => 1 },
};
