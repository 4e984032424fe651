import { fail, succeed, type Fault, type Result } from '../../shared/engine/result.ts';
import { apiPath } from './address.ts';
import { identity } from './identity.ts';

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = fail(
  'ERR_UNAVAILABLE',
  'the server did not answer; check the connection and try again',
);

/** As this page's player. By default a GET, or a POST if there is a body. */
export async function callApi<Value>(
  route: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Result<Value>> {
  const token = identity.get()?.token;
  try {
    const response = await fetch(apiPath(route), {
      method,
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: unknown = await response.json();
    if (response.ok) return succeed(answer as Value);
    const { error } = answer as { error: Fault };
    return fail(error.code, error.message);
  } catch {
    return UNREACHABLE;
  }
}
