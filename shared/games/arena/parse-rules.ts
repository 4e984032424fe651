import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate, wholeNumber } from '../../text/validate.ts';
import { EDITIONS, MAX_ROUNDS, type Rules } from './rules.ts';

const damage = wholeNumber(1, 999);

const unarmed = z.strictObject({
  health: wholeNumber(1, 9999),
  melee: damage,
  missile: z.null('this class has no missile'),
  sight: wholeNumber(1, 20),
});

// A range of 1 would lie wholly within melee reach, where nobody fires.
const armed = unarmed.extend({
  missile: z.strictObject({ damage, range: wholeNumber(2, 16) }),
});

const rules = z.strictObject({
  edition: z.enum(EDITIONS),
  rounds: wholeNumber(1, MAX_ROUNDS),
  classes: z.strictObject({ warrior: armed, orc: unarmed, magician: armed }),
});

export const parseRules = (raw: unknown): Result<Rules> => validate(rules, raw);
