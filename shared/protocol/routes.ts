// The pages import this file, so it must import only types.
import type { z } from 'zod';
import type { httpRoutes } from './http-routes.ts';

export type HttpRoutes = typeof httpRoutes;
export type RouteName = keyof HttpRoutes;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** The type of a descriptor's `query` or `body`, or undefined if it has none. */
type Part<Route, Key extends string> =
  Route extends Record<Key, infer Schema> ? z.infer<Schema> : undefined;

export type RouteParams<Name extends RouteName> = Record<ParamNames<Name>, string>;
export type RouteQuery<Name extends RouteName> = Part<HttpRoutes[Name], 'query'>;
export type RouteBody<Name extends RouteName> = HttpRoutes[Name] extends { maxFileBytes: number }
  ? Uint8Array
  : Part<HttpRoutes[Name], 'body'>;
export type RouteReply<Name extends RouteName> = z.infer<HttpRoutes[Name]['reply']>;

/** What a call of a route takes. `params` and `body` are required if the route has them. */
export type RouteInput<Name extends RouteName> = { query?: RouteQuery<Name> } & ([
  ParamNames<Name>,
] extends [never]
  ? { params?: undefined }
  : { params: RouteParams<Name> }) &
  (RouteBody<Name> extends undefined ? { body?: undefined } : { body: RouteBody<Name> });

/** For a function's rest parameter: the input may be left out if nothing in it is required. */
export type RouteArgs<Name extends RouteName> =
  object extends RouteInput<Name> ? [input?: RouteInput<Name>] : [input: RouteInput<Name>];

type Fields = Record<string, string | undefined>;

/** The method of a route, and its path from the leading slash to the end of the query string. */
export function routeRequest(
  name: RouteName,
  { params = {}, query = {} }: { params?: Fields; query?: Fields } = {},
): { method: string; path: string } {
  const [method = '', pattern = ''] = name.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, key: string) =>
    encodeURIComponent(params[key] ?? ''),
  );
  const search = Object.entries(query)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${encodeURIComponent(value)}`))
    .join('&');
  return { method, path: search ? `${path}?${search}` : path };
}
