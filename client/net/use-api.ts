import { useEffect, useState } from 'react';
import type { Result } from '../../shared/engine/result.ts';
import type { ServerInfo } from '../../shared/protocol/http.ts';
import { BASE_PATH } from './address.ts';
import { socket } from './connection.ts';
import { callApi } from './http.ts';

/**
 * A route's answer, null while it first loads. It is asked again after every reconnect, which is
 * also when the player changes, and by the function that comes with it.
 */
export function useApi<Value>(route: string | null): [Result<Value> | null, () => void] {
  const [answer, setAnswer] = useState<Result<Value> | null>(null);
  const [askings, setAskings] = useState(0);
  useEffect(() => {
    if (route === null) return undefined;
    let isWanted = true;
    void callApi<Value>(route).then((result) => isWanted && setAnswer(result));
    const askAgain = (): void => setAskings(askings + 1);
    socket.on('connect', askAgain);
    return () => {
      isWanted = false;
      socket.off('connect', askAgain);
    };
  }, [route, askings]);
  return [answer, () => setAskings((count) => count + 1)];
}

/** A link to a page that works on another device. Null while it loads. */
export function useShareLink(path: string, chosenBase?: string | null): string | null {
  const [server] = useApi<ServerInfo>('server');
  if (!server) return null;
  return (
    (chosenBase ?? (server.ok ? server.value.shareUrl : null) ?? location.origin + BASE_PATH) + path
  );
}
