import type { ErrorInfo } from '../../shared/engine/result.ts';
import {
  routeRequest,
  type RouteArgs,
  type RouteInput,
  type RouteName,
  type RouteReply,
} from '../../shared/protocol/routes.ts';
import { MusterError, unavailable } from './error.ts';

const TIMEOUT_MS = 10_000;

/**
 * Calls a route that needs no token and replies with JSON. Throws a `MusterError` if that fails.
 * A `signal` replaces the timeout.
 */
export async function callApi<Name extends RouteName>(
  url: string,
  name: Name,
  ...[input]: RouteArgs<Name> | [input: RouteInput<Name> & { signal: AbortSignal }]
): Promise<RouteReply<Name>> {
  const { method, path } = routeRequest(name, input);
  const json = input?.body && {
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(input.body),
  };
  const signal = input && 'signal' in input ? input.signal : AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url + path, { method, ...json, signal }).catch(() => {
    throw unavailable(`nothing answers at ${url}`);
  });
  const reply = (await response.json().catch(() => null)) as { error?: ErrorInfo } | null;
  if (response.ok && reply) return reply as RouteReply<Name>;
  throw reply?.error?.code
    ? new MusterError(reply.error)
    : unavailable(`${url} is not the address of a Muster server`);
}
