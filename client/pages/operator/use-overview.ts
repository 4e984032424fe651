import { useEffect, useState } from 'react';
import type { Overview } from '../../../shared/protocol/operator.ts';
import type { RouteInput, RouteName } from '../../../shared/protocol/routes.ts';
import { callApi } from '../../net/http.ts';
import type { Loadable } from '../../net/retry.ts';
import { createSavedStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import type { Task } from '../../ui/use-action.ts';

const REFRESH_MS = 3000;

/** Stored for this tab only. */
export const operatorKey = createSavedStore(
  'muster.operatorKey',
  (saved) => (typeof saved === 'string' ? saved : null),
  'sessionStorage',
);

export type OperatorCommand = <Name extends RouteName>(
  route: Name,
  input: RouteInput<Name>,
) => Task;

/** Polls the overview, and returns it with a way to send commands that refresh it. */
export function useOverview(token: string, search: string): [Loadable<Overview>, OperatorCommand] {
  const overview = useApi('GET /api/operator/overview', {
    query: { search: search || undefined },
    token,
  });
  const { value, error, retry } = overview;
  useEffect(() => {
    if (error?.code === 'ERR_UNAUTHORIZED') operatorKey.set(null);
    const timer = (value ?? error) ? setTimeout(retry, REFRESH_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value, error, retry]);
  // The last overview stays while a new search loads, so that typing does not empty the page.
  const [last, setLast] = useState(value);
  if (value && value !== last) setLast(value);

  const command: OperatorCommand = (route, input) => () =>
    callApi(route, { ...input, token }).finally(retry);
  return [{ ...overview, value: last }, command];
}
