import { t } from '@lingui/core/macro';
import { succeed, type ErrorInfo, type Result } from '../../shared/engine/result.ts';
import {
  routeRequest,
  type RouteInput,
  type RouteName,
  type RouteReply,
} from '../../shared/protocol/routes.ts';
import { pageError } from '../i18n/translate.ts';
import { BASE_PATH } from './address.ts';
import { identity } from './identity.ts';

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = pageError(
  'ERR_UNAVAILABLE',
  t`The server did not answer; check the connection and try again.`,
);

/** `token` replaces the token of this page's player. */
type ApiInput<Name extends RouteName> = RouteInput<Name> & { token?: string };

/** The input may be left out if the route has no parameters and no body. */
export type ApiArgs<Name extends RouteName> =
  object extends RouteInput<Name> ? [input?: ApiInput<Name>] : [input: ApiInput<Name>];

type UntypedInput = Parameters<typeof routeRequest>[1] & { body?: unknown; token?: string };

/** Calls a route, and has `read` decode the response if it is a success. */
export async function fetchRoute<Value>(
  route: RouteName,
  input: UntypedInput,
  read: (response: Response) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Result<Value>> {
  const { method, path } = routeRequest(route, input);
  const { body, token = identity.get()?.token } = input;
  const headers: Record<string, string> = {};
  const isFile = body instanceof Uint8Array;
  if (body) headers['Content-Type'] = isFile ? 'application/octet-stream' : 'application/json';
  // eslint-disable-next-line lingui/no-unlocalized-strings -- an HTTP header
  if (token) headers.Authorization = `Bearer ${token}`;
  try {
    const response = await fetch(BASE_PATH + path, {
      method,
      headers,
      body: isFile ? (body as BodyInit) : JSON.stringify(body),
      signal,
    });
    if (response.ok) return succeed(await read(response));
    const { error } = (await response.json()) as { error?: ErrorInfo };
    // A proxy's own error page may be JSON too.
    return error?.code ? { ok: false, error } : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

export const callApi = <Name extends RouteName>(
  route: Name,
  ...[input]: ApiArgs<Name>
): Promise<Result<RouteReply<Name>>> =>
  fetchRoute(route, input ?? {}, (response) => response.json(), AbortSignal.timeout(TIMEOUT_MS));
