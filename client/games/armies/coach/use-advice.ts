import type { Advice, advise } from '../../../../shared/games/armies/coach/advice.ts';
import { useSearch, type Search } from '../../../ui/use-search.ts';

const startWorker = (): Worker =>
  new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' });

export const useAdvice = (...args: Parameters<typeof advise>): Search<Advice | null> =>
  useSearch<typeof advise>(startWorker, args);
