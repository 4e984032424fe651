import { useEffect } from 'react';
import type { RouteName, RouteReply } from '../../../shared/protocol/routes.ts';
import type { ApiArgs } from '../../net/http.ts';
import type { Loadable } from '../../net/retry.ts';
import { useStore, type Store } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';

/** Fetches a route until it has answered once, and from then on gives that answer from `kept`. */
export function useKept<Name extends RouteName>(
  kept: Store<RouteReply<Name> | null>,
  route: Name | null,
  ...args: ApiArgs<Name>
): Loadable<RouteReply<Name>> {
  const value = useStore(kept);
  const fetched = useApi(value ? null : route, ...args);
  useEffect(() => {
    if (fetched.value) kept.set(fetched.value);
  }, [kept, fetched.value]);
  return { ...fetched, value };
}
