import type { z } from 'zod';
import { forPrograms, message, type Message } from './message.ts';
import { quote } from './quote.ts';

type Issue = z.core.$ZodIssue;

/**
 * Zod's messages are strings, so this packs one with its key: `.max(8, schemaMessage(message(…)))`.
 * `validate` and `issueMessage` unpack it, and take a plain string to be for programs.
 */
export const schemaMessage = (text: Message): string => JSON.stringify(text);

/** Zod's own words for the limits that a person can run into in a form. */
function limitMessage(issue: Issue): Message | undefined {
  if (issue.code === 'too_big') {
    const max = Number(issue.maximum);
    const byOrigin: Partial<Record<string, Message>> = {
      string: message('field.tooLong', 'Too big: expected string to have <={max} characters', {
        max,
      }),
      array: message('field.tooMany', 'Too big: expected array to have <={max} items', { max }),
      number: message('field.tooBig', 'Too big: expected number to be <={max}', { max }),
    };
    return byOrigin[issue.origin];
  }
  if (issue.code === 'too_small') {
    const min = Number(issue.minimum);
    const byOrigin: Partial<Record<string, Message>> = {
      string: message('field.tooShort', 'Too small: expected string to have >={min} characters', {
        min,
      }),
      array: message('field.tooFew', 'Too small: expected array to have >={min} items', { min }),
      number: message('field.tooSmall', 'Too small: expected number to be >={min}', { min }),
    };
    return byOrigin[issue.origin];
  }
  return undefined;
}

/** What is wrong with a field, without the field's name. */
export function issueMessage(issue: Issue): Message {
  if (issue.code === 'unrecognized_keys') {
    return message('field.unknown', 'unknown field {name}', { name: quote(issue.keys[0] ?? '') });
  }
  if (issue.message.startsWith('{"')) return JSON.parse(issue.message) as Message;
  const limit = limitMessage(issue);
  return limit?.message === issue.message
    ? limit
    : forPrograms(issue.message.replace(/^Invalid input: /, ''));
}
