import { z } from 'zod';
import type { Game, Outcome } from '../../engine/game.ts';
import { bySeat } from '../../engine/seat.ts';
import { validate } from '../../text/validate.ts';
import { COLUMNS, ROWS, TOWER_SITES } from './map.ts';
import { cardCode, parseRules } from './parse-rules.ts';
import { HAND_SIZE, MAX_MANA, MAX_SECONDS, MAX_UNITS, STANDARD } from './rules.ts';
import { TICK_MS, TICKS_PER_SECOND, type Rules } from './rules.ts';
import type { Setup, View } from './view.ts';

/** Twice the longest match, so that only a judge that never ends one reaches it. */
const MAX_FRAMES = 2 * MAX_SECONDS * TICKS_PER_SECOND;

export const UNFINISHED: Outcome = { winner: null, reason: 'unfinished' };

const seat = z.literal([0, 1]);
const health = z.int().min(0).max(100);
const row = z.number().min(0).max(ROWS);
const column = z.number().min(0).max(COLUMNS);
const side = z
  .strictObject({
    mana: z.int().min(0).max(MAX_MANA),
    hand: z.array(cardCode).length(HAND_SIZE),
    reserve: z.tuple([]),
  })
  .nullable();

const view = z.strictObject({
  countdown: z.int().min(0),
  towers: z.array(health.nullable()).length(TOWER_SITES.length),
  units: z
    .array(z.tuple([z.int().min(0), seat, cardCode, row, column, row, column, health, z.int()]))
    .max(2 * MAX_UNITS),
  strikes: z.tuple([]),
  sides: z.tuple([side, side]),
});

const outcome = z.strictObject({
  winner: seat.nullable(),
  reason: z.enum(['relayed', 'unfinished']),
  scores: z.array(z.int().min(0).max(3)).length(2).optional(),
});

const report = z.strictObject({ view, outcome: outcome.optional() });

/** What an outside judge reported for one tick. The last report has the outcome. */
export interface Report {
  view: View;
  outcome?: Outcome;
}

interface Recording extends Report {
  frames: number;
}

const EMPTY_FIELD: View = {
  countdown: STANDARD.seconds * TICKS_PER_SECOND,
  towers: TOWER_SITES.map(() => 100),
  units: [],
  strikes: [],
  sides: [null, null],
};

/** A recording of a match that an outside judge runs. No rules apply: each input is a view. */
export const relayedTowers: Game<Rules, object, Recording, Report, View> = {
  id: 'towers',
  name: 'Towers',
  version: 1,
  presets: { relayed: STANDARD },
  competitivePreset: '',
  limits: {},
  hasSecrets: true,
  maxTicks: MAX_FRAMES,
  parseRules,
  parseLoadout: (raw) => validate(z.strictObject({}), raw),
  parseInput: (raw) => validate(report, raw),
  start: () => ({ view: EMPTY_FIELD, frames: 0 }),
  step: (before, inputs) => ({ ...before, ...inputs[0]?.[0], frames: before.frames + 1 }),
  outcome: (recording) => recording.outcome ?? (recording.frames < MAX_FRAMES ? null : UNFINISHED),
  tickMs: () => TICK_MS,
  setup: (): Setup => ({ edition: STANDARD.edition }),
  view: (recording, viewer) =>
    viewer === 'all' ? recording.view : { ...recording.view, sides: bySeat(() => null) },
  bot: { loadout: () => ({}) },
};
