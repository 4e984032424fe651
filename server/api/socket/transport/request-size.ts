import {
  MAX_REQUEST_CHARACTERS,
  MAX_REQUEST_DEPTH,
  MAX_REQUEST_VALUES,
} from '../../../lib/limits.ts';
import { requestError } from '../../../lib/request-error.ts';

const tooLarge = (cause: string): Error => requestError('ERR_TOO_LARGE', `a request ${cause}`);

/**
 * Runs before any schema, whose work and error list would grow with every element sent.
 * Gives the request's size, roughly in characters.
 */
export function measureRequest(body: unknown): number {
  const values: [value: unknown, depth: number][] = [[body, 0]];
  let characters = 0;
  for (const [value, depth] of values) {
    if (typeof value === 'string') characters += value.length;
    if (typeof value !== 'object' || value === null) continue;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
      throw requestError('ERR_BAD_REQUEST', 'a request is JSON, and this one holds binary data');
    }
    if (depth >= MAX_REQUEST_DEPTH) throw tooLarge(`is nested at most ${MAX_REQUEST_DEPTH} deep`);
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length + children.length > MAX_REQUEST_VALUES) {
      throw tooLarge(`holds at most ${MAX_REQUEST_VALUES} values`);
    }
    if (!Array.isArray(value)) characters += Object.keys(value).join('').length;
    for (const child of children) values.push([child, depth + 1]);
  }
  if (characters > MAX_REQUEST_CHARACTERS)
    throw tooLarge(`holds at most ${MAX_REQUEST_CHARACTERS} characters`);
  return characters + values.length;
}
