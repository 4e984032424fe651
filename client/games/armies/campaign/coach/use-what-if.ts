import type {
  findWhatIf,
  WhatIf,
} from '../../../../../shared/games/armies/campaign/coach/what-if.ts';
import { useSearch, type Search } from '../../../../ui/use-search.ts';

const startWorker = (): Worker =>
  new Worker(new URL('./what-if-worker.ts', import.meta.url), { type: 'module' });

export const useWhatIf = (...args: Parameters<typeof findWhatIf>): Search<WhatIf | null> =>
  useSearch<typeof findWhatIf>(startWorker, args);
