import { forPrograms, message, type Message } from '../../../../shared/text/message.ts';
import {
  MAX_REQUEST_CHARACTERS,
  MAX_REQUEST_DEPTH,
  MAX_REQUEST_VALUES,
} from '../../../lib/limits.ts';
import { errorInfoOf, requestError } from '../../../lib/request-error.ts';
import type { Log } from '../../../lib/log.ts';
import type { Request } from '../dispatch.ts';

const tooLarge = (cause: Message): Error => requestError('ERR_TOO_LARGE', cause);

/**
 * Checks a request's size before validation, whose work and error list grow with every element.
 * Returns the size, roughly in characters.
 */
function measureRequest(body: unknown): number {
  const values: [value: unknown, depth: number][] = [[body, 0]];
  let characters = 0;
  for (const [value, depth] of values) {
    if (typeof value === 'string') characters += value.length;
    if (typeof value !== 'object' || value === null) continue;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
      throw requestError(
        'ERR_BAD_REQUEST',
        forPrograms('a request is JSON, and this one holds binary data'),
      );
    }
    if (depth >= MAX_REQUEST_DEPTH)
      throw tooLarge(
        message('server.requestTooDeep', 'a request is nested at most {max} deep', {
          max: MAX_REQUEST_DEPTH,
        }),
      );
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length + children.length > MAX_REQUEST_VALUES) {
      throw tooLarge(
        message('server.requestTooManyValues', 'a request holds at most {max} values', {
          max: MAX_REQUEST_VALUES,
        }),
      );
    }
    if (!Array.isArray(value)) characters += Object.keys(value).join('').length;
    for (const child of children) values.push([child, depth + 1]);
  }
  if (characters > MAX_REQUEST_CHARACTERS)
    throw tooLarge(
      message('server.requestTooLong', 'a request holds at most {max} characters', {
        max: MAX_REQUEST_CHARACTERS,
      }),
    );
  return characters + values.length;
}

/** Enough to quote an unknown name in an error. */
const MAX_NAME_LENGTH = 100;

/** Runs on the socket's own node, so that nothing large is forwarded. */
export function measuredRequest(event: unknown, args: unknown[], log: Log): Request {
  const name = String(event).slice(0, MAX_NAME_LENGTH);
  try {
    return { name, args, size: measureRequest(args.length === 1 ? args[0] : args) };
  } catch (error) {
    return { name, fault: errorInfoOf(error, log) };
  }
}
