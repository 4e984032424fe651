import {
  fail,
  succeed,
  type ErrorResult,
  type ErrorInfo,
  type Result,
} from '../../shared/engine/result.ts';
import { apiPath } from './address.ts';
import { identity } from './identity.ts';

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = fail(
  'ERR_UNAVAILABLE',
  'the server did not answer; check the connection and try again',
);

function authorisation(token = identity.get()?.token): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

async function failureIn(response: Response): Promise<ErrorResult> {
  const { error } = (await response.json()) as { error: ErrorInfo };
  return fail(error.code, error.message);
}

/** As this page's player, unless another token is given. By default a GET, or a POST if there is a body. */
export async function callApi<Value>(
  route: string,
  body?: object,
  method = body ? 'POST' : 'GET',
  token?: string,
): Promise<Result<Value>> {
  try {
    const response = await fetch(apiPath(route), {
      method,
      headers: { ...(body && { 'Content-Type': 'application/json' }), ...authorisation(token) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.ok ? succeed((await response.json()) as Value) : await failureIn(response);
  } catch {
    return UNREACHABLE;
  }
}

/** For a file that needs the player's token, which a plain link cannot send. */
export async function download(route: string, fileName: string): Promise<Result<null>> {
  try {
    const response = await fetch(apiPath(route), { headers: authorisation() });
    if (!response.ok) return await failureIn(response);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIMEOUT_MS);
    return succeed(null);
  } catch {
    return UNREACHABLE;
  }
}
