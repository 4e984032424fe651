import { fail, succeed } from '../engine/result.ts';

/** A test game in which one seat decides at a time. Each adds 1 or 2, and whoever reaches 4 wins. */
export const counting = {
  id: 'counting',
  name: 'Counting',
  version: 1,
  presets: { short: { seconds: 60 } },
  competitivePreset: 'short',
  limits: {},
  hasSecrets: false,
  maxTicks: 4,
  parseRules: succeed,
  parseLoadout: succeed,
  turns: {
    current: ({ total, moves, seconds }) =>
      total < 4 ? { number: moves + 1, seats: [moves % 2], seconds, offer: { total } } : null,
    parseDecision: (raw) => ([1, 2].includes(raw) ? succeed(raw) : fail('ERR_STEP', 'add 1 or 2')),
    checkDecision: (step, { total }) =>
      total + step > 4 ? { code: 'ERR_TOO_FAR', message: 'that passes 4' } : null,
    defaultDecision: () => 1,
    botDecision: () => 1,
  },
  start: (_loadouts, { seconds }) => ({ total: 0, moves: 0, seconds }),
  step: (state, decisions) => ({
    ...state,
    total: state.total + decisions[state.moves % 2][0],
    moves: state.moves + 1,
  }),
  outcome: ({ total, moves }) => (total < 4 ? null : { winner: (moves + 1) % 2, reason: 'four' }),
  tickMs: () => 10,
  setup: () => ({}),
  view: ({ total }) => ({ total }),
  bot: { loadout: () => 1 },
};
