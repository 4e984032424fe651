import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate } from '../../text/validate.ts';
import { WIDTH } from './field.ts';
import type { Input } from './input.ts';

const input = z
  .strictObject({
    move: z.literal([-1, 1]).exactOptional(),
    aim: z.int().min(0).max(WIDTH).exactOptional(),
    launch: z.literal(true).exactOptional(),
    shoot: z.literal(true).exactOptional(),
  })
  .refine((fields) => Object.keys(fields).length > 0, 'an input needs move, aim, launch or shoot');

export const parseInput = (raw: unknown): Result<Input> => validate(input, raw);
