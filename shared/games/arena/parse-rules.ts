import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate } from '../../text/validate.ts';
import { EDITIONS, MAX_ROUNDS, type Rules } from './rules.ts';

const damage = z.int().min(1).max(999);

const unarmed = z.strictObject({
  health: z.int().min(1).max(9999),
  melee: damage,
  missile: z.null('this class has no missile'),
  sight: z.int().min(1).max(20),
});

// A range of 1 would lie wholly within melee reach, where nobody fires.
const armed = unarmed.extend({
  missile: z.strictObject({ damage, range: z.int().min(2).max(16) }),
});

const rules = z.strictObject({
  edition: z.enum(EDITIONS),
  rounds: z.int().min(1).max(MAX_ROUNDS),
  classes: z.strictObject({ warrior: armed, orc: unarmed, magician: armed }),
});

export const parseRules = (raw: unknown): Result<Rules> => validate(rules, raw);
