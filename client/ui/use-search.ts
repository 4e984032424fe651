import { useEffect, useState } from 'react';

export type Search<Found> = { state: 'searching' | 'failed' } | { state: 'done'; found: Found };

/**
 * Searches in a worker, since it can take seconds on a phone. The worker gets `args` as its one
 * message, and replies with what `Run` returns. With null, nothing is started.
 */
export function useSearch<Run extends (...args: never[]) => unknown>(
  startWorker: () => Worker,
  args: Parameters<Run> | null,
): Search<ReturnType<Run>> {
  type Found = ReturnType<Run>;
  const [ended, setEnded] = useState<{ argsJson: string; search: Search<Found> } | null>(null);
  // Compared as JSON, because every `match` event brings equal armies as new objects.
  const argsJson = JSON.stringify(args);
  useEffect(() => {
    const message: unknown = JSON.parse(argsJson);
    if (message === null) return undefined;
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<Found>) => {
      setEnded({ argsJson, search: { state: 'done', found: data } });
      worker.terminate();
    };
    worker.onerror = () => setEnded({ argsJson, search: { state: 'failed' } });
    worker.postMessage(message);
    return () => worker.terminate();
  }, [startWorker, argsJson]);
  return ended?.argsJson === argsJson ? ended.search : { state: 'searching' };
}
