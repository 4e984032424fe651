import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate, wholeNumber } from '../../text/validate.ts';
import { LEVELS, MAX_LIVES, MAX_TICKS, MIN_TICKS, type Rules } from './rules.ts';

const length = wholeNumber(MIN_TICKS, MAX_TICKS);
const ticks = wholeNumber(1, MAX_TICKS);
const points = wholeNumber(0, 1000);
/** Even, so that the paddle's centre and both its ends lie on whole cells. */
const width = z.int().min(2).max(40).multipleOf(2);
const shots = wholeNumber(0, 9);
const bricks = wholeNumber(1, 50);

const rules = z.strictObject({
  raceTicks: length,
  soloTicks: length,
  lives: wholeNumber(1, MAX_LIVES),
  // Half a step of a faster ball could pass over a brick.
  speeds: z.array(wholeNumber(20, 200)).length(LEVELS),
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
