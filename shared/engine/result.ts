import { message, type Message } from '../text/message.ts';

/** What went wrong: a code for programs and a message for people. */
export interface ErrorInfo extends Message {
  code: `ERR_${string}`;
  /** For a rate limit or an overload: how long to wait before trying again. */
  retryAfterSeconds?: number;
}

export interface ErrorResult {
  ok: false;
  error: ErrorInfo;
}

export type Result<Value> = { ok: true; value: Value } | ErrorResult;

export const succeed = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const fail = (code: ErrorInfo['code'], cause: Message): ErrorResult => ({
  ok: false,
  error: { ...cause, code },
});

/** Prefixes an error's message with a location, such as "line 3". */
export const failAt = (
  place: Message | string,
  { error: { code, ...cause } }: ErrorResult,
): ErrorResult => fail(code, message('general.at', '{place}: {cause}', { place, cause }));

/** Reads every element in order and stops at the first error. */
export function collect<Raw, Value>(
  list: readonly Raw[],
  read: (raw: Raw, index: number) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const [index, raw] of list.entries()) {
    const result = read(raw, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return succeed(values);
}
