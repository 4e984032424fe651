import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate } from '../../text/validate.ts';
import { LEVELS, MAX_LIVES, MAX_TICKS, MIN_TICKS, type Rules } from './rules.ts';

const length = z.int().min(MIN_TICKS).max(MAX_TICKS);
const ticks = z.int().min(1).max(MAX_TICKS);
const points = z.int().min(0).max(1000);
/** Even, so that the paddle's centre and both its ends lie on whole cells. */
const width = z.int().min(2).max(40).multipleOf(2);
const shots = z.int().min(0).max(9);
const bricks = z.int().min(1).max(50);

const rules = z.strictObject({
  raceTicks: length,
  soloTicks: length,
  lives: z.int().min(1).max(MAX_LIVES),
  // Half a step of a faster ball could pass over a brick.
  speeds: z.array(z.int().min(20).max(200)).length(LEVELS),
  points: z.array(points).length(LEVELS),
  bonus: points,
  widths: z
    .strictObject({ normal: width, reach: width, wide: width })
    .refine(
      ({ normal, reach, wide }) => wide >= Math.max(normal, reach),
      'wide must be the widest',
    ),
  shots: z.strictObject({ normal: shots, ammo: shots }),
  wideTicks: ticks,
  drops: z.strictObject({ balls: bricks, wide: bricks }),
  boss: z.strictObject({ arrival: ticks, patrolTicks: ticks, reward: points, penalty: points }),
});

export const parseRules = (raw: unknown): Result<Rules> => validate(rules, raw);
