import { z } from 'zod';
import { fail, succeed, type Result } from '../engine/result.ts';
import { quote } from './quote.ts';

/** Checks a value against a schema, and names the first field that is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, raw: unknown): Result<Value> {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return succeed(parsed.data);
  // A misspelt field is also a missing one, and the spelling is the better clue.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const cause =
    issue?.code === 'unrecognized_keys'
      ? `unknown field ${quote(issue.keys[0] ?? '')}`
      : (issue?.message.replace(/^Invalid input: /, '') ?? 'not valid');
  const path = (issue?.path ?? [])
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
  return fail('ERR_BAD_REQUEST', path ? `${path}: ${cause}` : cause);
}

/** For a field that people fill in, with a complaint in their words. */
export const wholeNumber = (min: number, max: number): z.ZodInt =>
  z.int(`must be a whole number from ${min} to ${max}`).min(min).max(max);
