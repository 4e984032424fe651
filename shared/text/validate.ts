import { z } from 'zod';
import { at } from '../engine/at.ts';
import { fail, failAt, succeed, type Result } from '../engine/result.ts';
import { message, type Message } from './message.ts';
import { quote } from './quote.ts';
import { issueMessage, schemaMessage } from './schema-message.ts';

/** A record's key is user input, so an unusual one is quoted. */
const fieldText = (name: string): string => (/^\w{1,40}$/.test(name) ? name : quote(name));

/** The fields that people type into. Any other keeps the name that it has in the API. */
const TYPED_FIELDS = [
  message('field.name', 'name'),
  message('field.team', 'team'),
  message('field.text', 'text'),
];

/** As in "units, entry 1, items". Entries count from 1, as in all messages. */
export function placeOf(path: PropertyKey[]): Message | string {
  const last = path.findLastIndex((step) => typeof step === 'number');
  const field = path
    .slice(last + 1)
    .map((step) => fieldText(String(step)))
    .join('.');
  if (last < 0) return TYPED_FIELDS.find(({ message }) => message === field) ?? field;
  const list = placeOf(path.slice(0, last));
  const number = Number(path[last]) + 1;
  const entry = list
    ? message('field.entryOf', '{list}, entry {number}', { list, number })
    : message('field.entry', 'entry {number}', { number });
  return field ? message('field.ofEntry', '{entry}, {field}', { entry, field }) : entry;
}

/**
 * Checks a value against a schema, and names the first field that is wrong. A schema's own message
 * gets a key through `schemaMessage`.
 */
export function validate<Value>(schema: z.ZodType<Value>, raw: unknown): Result<Value> {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return succeed(parsed.data);
  // A misspelt field is reported as both unknown and missing, and "unknown" is more helpful.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? at(issues, 0);
  const failure = fail('ERR_BAD_REQUEST', issueMessage(issue));
  return issue.path.length > 0 ? failAt(placeOf(issue.path), failure) : failure;
}

/** An integer schema with a plain error message, for fields that people fill in. */
export const wholeNumber = (min: number, max: number): z.ZodInt =>
  z
    .int(
      schemaMessage(
        message('field.wholeNumber', 'must be a whole number from {min} to {max}', { min, max }),
      ),
    )
    .min(min)
    .max(max);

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
