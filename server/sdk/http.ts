import type { ErrorInfo } from '../../shared/engine/result.ts';
import { MusterError, unavailable } from './error.ts';

const TIMEOUT_MS = 10_000;

/** A GET of a route under `/api`, or a POST if there is a body. */
export async function callApi<Value>(url: string, route: string, body?: object): Promise<Value> {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${url}/api/${route}`, { ...post, signal }).catch(() => {
    throw unavailable(`nothing answers at ${url}`);
  });
  const answer = (await response.json().catch(() => null)) as { error?: ErrorInfo } | null;
  if (response.ok && answer) return answer as Value;
  throw answer?.error?.code
    ? new MusterError(answer.error)
    : unavailable(`${url} is not the address of a Muster server`);
}
