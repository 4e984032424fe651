import { useEffect, useState } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
import type { Overview } from '../../../shared/protocol/operator.ts';
import { callApi } from '../../net/http.ts';
import { createSavedStore } from '../../net/store.ts';
import type { Task } from '../../ui/use-action.ts';

const REFRESH_MS = 3000;

/** Kept for this tab alone. */
export const operatorKey = createSavedStore(
  'muster.operatorKey',
  (saved) => (typeof saved === 'string' ? saved : null),
  'sessionStorage',
);

export type OperatorCommand = (method: 'PUT' | 'DELETE', route: string, body?: object) => Task;

export const fetchOverview = (key: string, search = ''): Promise<Result<Overview>> =>
  callApi(
    `operator/overview${search && `?search=${encodeURIComponent(search)}`}`,
    undefined,
    'GET',
    key,
  );

/** The overview, kept fresh, and the way to give orders. */
export function useOverview(
  key: string,
  search: string,
): [Result<Overview> | null, OperatorCommand] {
  const [overview, setOverview] = useState<Result<Overview> | null>(null);
  const [commandCount, setCommandCount] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const answer = await fetchOverview(key, search);
      if (!answer.ok && answer.error.code === 'ERR_UNAUTHORIZED') operatorKey.set(null);
      else if (isWanted) setOverview(answer);
    };
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [key, search, commandCount]);

  const command: OperatorCommand = (method, route, body) => () =>
    callApi(`operator/${route}`, body, method, key).finally(() =>
      setCommandCount((count) => count + 1),
    );
  return [overview, command];
}
