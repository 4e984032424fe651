import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import type { RouteName, RouteReply } from '../../shared/protocol/routes.ts';
import { BASE_PATH } from './address.ts';
import { socket } from './connection.ts';
import { callApi, type ApiArgs } from './http.ts';
import { identity } from './identity.ts';
import { isTemporary, retryLater, type Loadable } from './retry.ts';
import { useStore } from './store.ts';

const NOTHING_YET = { key: '', value: null, error: null };

/** Fetches a route, and again after every reconnect. A null route fetches nothing. */
export function useApi<Name extends RouteName>(
  route: Name | null,
  ...args: ApiArgs<Name>
): Loadable<RouteReply<Name>> {
  type State = Omit<Loadable<RouteReply<Name>>, 'retry'> & { key: string };
  const [state, setState] = useState<State>(NOTHING_YET);
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  // A reply is shown only for the route, input and player that it was fetched for.
  const key = JSON.stringify([route, args, useStore(identity)?.id]);
  const call = useEffectEvent(() => route && callApi(route, ...args));

  useEffect(() => {
    let isCurrent = true;
    let timer: number | undefined;
    void call()?.then((reply) => {
      if (!isCurrent) return;
      if (reply.ok) {
        setState({ key, value: reply.value, error: null });
        return;
      }
      const { error } = reply;
      setState((before) => ({
        key,
        error,
        value: before.key === key && isTemporary(error) ? before.value : null,
      }));
      timer = retryLater(error, retry);
    });
    socket.on('connect', retry);
    return () => {
      isCurrent = false;
      socket.off('connect', retry);
      clearTimeout(timer);
    };
  }, [key, attempt]);

  const { value, error } = state.key === key ? state : NOTHING_YET;
  return { value, error, retry };
}

/** A link to a page that works on another device. Null while it loads. */
export function useShareLink(path: string, chosenBase?: string | null): string | null {
  const { value: server, error } = useApi('GET /api/server');
  if (!server && !error) return null;
  return (chosenBase ?? server?.shareUrl ?? location.origin + BASE_PATH) + path;
}
