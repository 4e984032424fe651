// What an outside judge posts. Its numbers may be text, and in a form its arrays are JSON text.
import { z } from 'zod';
import { CARD_CODES, codeOfType } from '../../../shared/games/towers/cards.ts';
import { COLUMNS, ROWS, TOWER_SITES } from '../../../shared/games/towers/map.ts';
import { HAND_SIZE, MAX_SECONDS, MAX_UNITS } from '../../../shared/games/towers/rules.ts';
import { parseJson } from '../../../shared/text/json.ts';

const NUMERAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const numeric = (schema: z.ZodNumber): z.ZodType<number> =>
  z.preprocess((raw) => (typeof raw === 'string' && NUMERAL.test(raw) ? Number(raw) : raw), schema);

const whole = (min: number, max: number): z.ZodType<number> => numeric(z.int().min(min).max(max));

const list = <Each>(schema: z.ZodType<Each[]>): z.ZodType<Each[]> =>
  z.preprocess((raw) => {
    const parsed = typeof raw === 'string' && parseJson(raw);
    return parsed && parsed.ok ? parsed.value : raw;
  }, schema);

const card = z
  .string()
  .transform(codeOfType)
  .pipe(z.enum(CARD_CODES, 'is no type of card, such as human_knight'));

/** The change in percent. Under classic rules a blow may take it far past −100. */
const status = whole(-100_000, 100);
/** The percent itself, which Muster's own judge adds. */
const hp = whole(-100_000, 100).optional();

const unit = z.object({
  belong: z.enum(['p1', 'p2']),
  name: whole(0, 1_000_000),
  type: card,
  move: whole(0, 11),
  loc_x: numeric(z.number().min(0).max(COLUMNS)),
  loc_y: numeric(z.number().min(0).max(ROWS)),
  hp,
});

const building = z.object({ name: z.enum(TOWER_SITES.map(({ name }) => name)), status, hp });
const hand = list(z.array(z.object({ name: card })).length(HAND_SIZE));
const name = z.string().trim().min(1, 'must not be empty').max(200);

export const playersSchema = z.object({
  p1: name,
  p2: name,
  match_id: z.string().max(200).optional(),
});

export const frameSchema = playersSchema
  .extend({
    cmd: z.literal('battle'),
    current_minion: list(z.array(unit.extend({ status }))),
    new_minion: list(z.array(unit)),
    buildings: list(z.array(building).max(TOWER_SITES.length)),
    current_hand_p1: hand,
    current_hand_p2: hand,
    current_time: whole(0, MAX_SECONDS),
    overtime: whole(0, 1).optional(),
    current_mana_p1: whole(0, 1000),
    current_mana_p2: whole(0, 1000),
  })
  .refine(
    (frame) => frame.current_minion.length + frame.new_minion.length <= 2 * MAX_UNITS,
    `a frame holds at most ${2 * MAX_UNITS} units`,
  );

export const endSchema = playersSchema
  .extend({
    winner: name,
    winner_seat: z.enum(['p1', 'p2', 'none']).optional(),
    p1_destroy: whole(0, 3),
    p2_destroy: whole(0, 3),
  })
  .refine(({ p1, p2, winner }) => [p1, p2, 'Tie'].includes(winner), {
    path: ['winner'],
    error: 'must be the name in p1 or p2, or Tie',
  });

export type Players = z.infer<typeof playersSchema>;
export type Frame = z.infer<typeof frameSchema>;
export type End = z.infer<typeof endSchema>;
