import { MAX_REQUEST_VALUES } from '../limits.ts';
import { refusal } from '../refusal.ts';

/** Runs before any schema, whose work and error list would grow with every element sent. */
export function requireModestJson(body: unknown): void {
  const values = [body];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
      throw refusal('ERR_BAD_REQUEST', 'a request is JSON, and this one holds binary data');
    }
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length + children.length > MAX_REQUEST_VALUES) {
      throw refusal('ERR_TOO_LARGE', `a request holds at most ${MAX_REQUEST_VALUES} values`);
    }
    values.push(...children);
  }
}
