import { z } from 'zod';
import { fail, succeed, type Result } from '../engine/result.ts';
import { quote } from './quote.ts';

/** A record's key is user input, so an unusual one is quoted. */
const fieldText = (name: string): string => (/^\w{1,40}$/.test(name) ? name : quote(name));

/** As in "units, entry 1, items". Entries count from 1, as in all messages. */
const pathText = (path: PropertyKey[]): string =>
  path
    .map((step, index) => {
      const isEntry = typeof step === 'number';
      const separator = isEntry || typeof path[index - 1] === 'number' ? ', ' : '.';
      return (
        (index > 0 ? separator : '') + (isEntry ? `entry ${step + 1}` : fieldText(String(step)))
      );
    })
    .join('');

/** Checks a value against a schema, and names the first field that is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, raw: unknown): Result<Value> {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return succeed(parsed.data);
  // A misspelt field is reported as both unknown and missing, and "unknown" is more helpful.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const cause =
    issue?.code === 'unrecognized_keys'
      ? `unknown field ${quote(issue.keys[0] ?? '')}`
      : (issue?.message.replace(/^Invalid input: /, '') ?? 'not valid');
  const path = pathText(issue?.path ?? []);
  return fail('ERR_BAD_REQUEST', path ? `${path}: ${cause}` : cause);
}

/** An integer schema with a plain error message, for fields that people fill in. */
export const wholeNumber = (min: number, max: number): z.ZodInt =>
  z.int(`must be a whole number from ${min} to ${max}`).min(min).max(max);

/** For a list with no `max`. `z.array` reports every bad entry, which for millions takes gigabytes. */
export const longList = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  z.array(z.unknown()).transform((list, context) => {
    const entries: Entry[] = [];
    for (const raw of list) {
      const parsed = entry.safeParse(raw);
      if (!parsed.success) {
        for (const issue of parsed.error.issues) {
          context.addIssue({ ...issue, path: [entries.length, ...issue.path] });
        }
        return z.NEVER;
      }
      entries.push(parsed.data);
    }
    return entries;
  });
