import { useEffect, useState } from 'react';
import type { Advice, advise } from '../../../../shared/games/armies/coach/advice.ts';

export type Search = { state: 'searching' | 'failed' } | { state: 'done'; advice: Advice | null };

/** Searches in a worker, since it can take seconds on a phone. */
export function useAdvice(...args: Parameters<typeof advise>): Search {
  const [search, setSearch] = useState<Search>({ state: 'searching' });
  // Compared as JSON, because every `match` event brings equal armies as new objects.
  const argsJson = JSON.stringify(args);
  useEffect(() => {
    const worker = new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Advice | null>) => {
      setSearch({ state: 'done', advice: data });
      worker.terminate();
    };
    worker.onerror = () => setSearch({ state: 'failed' });
    worker.postMessage(JSON.parse(argsJson));
    return () => worker.terminate();
  }, [argsJson]);
  return search;
}
