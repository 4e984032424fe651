import { expect } from 'vitest';

export function valueOf(result) {
  if (!result.ok) throw new Error(`expected a value, but got ${JSON.stringify(result.error)}`);
  return result.value;
}

/** Matches an error result with this code whose message contains these words. */
export const refused = (code, words = '') => ({
  ok: false,
  error: expect.objectContaining({ code, message: expect.stringContaining(words) }),
});
