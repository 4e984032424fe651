import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate, wholeNumber } from '../../text/validate.ts';
import { BOARD_SIZE, pointText } from './grid.ts';
import { MAX_CYCLES, type Rules } from './rules.ts';

const coordinate = z
  .int()
  .min(0)
  .max(BOARD_SIZE - 1);

const stations = z.strictObject({
  points: wholeNumber(1, 20),
  cells: z
    .array(z.tuple([coordinate, coordinate]))
    .min(2, 'a role has 2 to 8 stations')
    .max(8, 'a role has 2 to 8 stations'),
});

const step = wholeNumber(1, 5);

const rules = z.strictObject({
  cycles: wholeNumber(4, MAX_CYCLES),
  killRange: wholeNumber(0, 3),
  crewStep: step,
  impostorStep: step,
  stations: z
    .strictObject({ Rotator: stations, Decoder: stations, Invertor: stations })
    .refine((byRole) => {
      const cells = Object.values(byRole).flatMap((each) => each.cells.map(pointText));
      return new Set(cells).size === cells.length;
    }, 'two stations share a cell'),
});

export const parseRules = (raw: unknown): Result<Rules> => validate(rules, raw);
