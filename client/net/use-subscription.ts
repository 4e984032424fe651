import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import type { Socket } from 'socket.io-client';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Answers, Reply, ServerEvents } from '../../shared/protocol/events.ts';
import type { RequestBody } from '../../shared/protocol/requests.ts';
import { socket, whenConnected } from './connection.ts';
import { retryLater, type Loadable } from './retry.ts';

type Topic = 'lobby' | 'chat' | 'match' | 'tournament' | 'season';

/** The types of Socket.IO cannot follow a generic event name. */
const untyped: Socket = socket;

/** A socket watches a thing once however many components follow it, so only the last unwatches. */
const watcherCounts = new Map<string, number>();

function countWatchers(key: string, change: number): number {
  const count = (watcherCounts.get(key) ?? 0) + change;
  if (count > 0) watcherCounts.set(key, count);
  else watcherCounts.delete(key);
  return count;
}

/**
 * Sends `<topic>:watch` on every connect while the component is mounted. `onReply` gets the current
 * state, and `listeners` get every event of their name, including those about other ids.
 */
export function useSubscription<Name extends Topic>(
  topic: Name,
  body: RequestBody<`${Name}:watch`>,
  onReply: (reply: Answers[`${Name}:watch`]) => void,
  listeners: Partial<ServerEvents>,
): Omit<Loadable<never>, 'value'> {
  const [error, setError] = useState<ErrorInfo | null>(null);
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const json = JSON.stringify(body);
  const handleReply = useEffectEvent(onReply);
  const handleEvent = useEffectEvent((name: keyof ServerEvents, ...values: unknown[]) =>
    (listeners[name] as ((...values: unknown[]) => void) | undefined)?.(...values),
  );

  useEffect(() => {
    const listener: typeof handleEvent = (...event) => handleEvent(...event);
    socket.onAny(listener);
    countWatchers(topic + json, 1);
    return () => {
      socket.offAny(listener);
      if (countWatchers(topic + json, -1) === 0 && socket.connected)
        untyped.emit(`${topic}:unwatch`, JSON.parse(json), () => undefined);
    };
  }, [topic, json]);

  useEffect(() => {
    let isCurrent = true;
    let timer: number | undefined;
    const stop = whenConnected(() => {
      clearTimeout(timer);
      // A callback, not a promise: the reply must keep its place among the events around it.
      untyped.emit(`${topic}:watch`, JSON.parse(json), (reply: Reply<`${Name}:watch`>) => {
        if (!isCurrent) return;
        setError(reply.ok ? null : reply.error);
        if (reply.ok) handleReply(reply);
        else timer = retryLater(reply.error, retry);
      });
    });
    return () => {
      isCurrent = false;
      stop();
      clearTimeout(timer);
    };
  }, [topic, json, attempt]);

  return { error, retry };
}
