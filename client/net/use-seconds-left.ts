import { useNow } from '../ui/use-now.ts';
import { isReconnecting } from './connection.ts';
import { clockOffset } from './my-matches.ts';
import { useStore } from './store.ts';

/** The whole seconds until a time on the server's clock, or null if they cannot be known. */
export function useSecondsLeft(until: number): number | null {
  const seconds = Math.max(0, Math.floor((until - useNow() - useStore(clockOffset)) / 1000));
  // A server extends its deadlines after downtime, so an offline page cannot know that time is up.
  return useStore(isReconnecting) && seconds === 0 ? null : seconds;
}
