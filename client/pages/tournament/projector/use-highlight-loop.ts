import { useCallback, useEffect, useState } from 'react';
import type { Highlight } from '../../../../shared/protocol/tournament.ts';
import { useApi } from '../../../net/use-api.ts';

const PODIUM_MS = 20_000;

export interface ShownHighlight {
  highlight: Highlight;
  /** From 1. */
  number: number;
  count: number;
  onDone: () => void;
}

/** Goes round the podium and each highlight in turn. Null stands for the podium. */
export function useHighlightLoop(tournamentId: string, isOver: boolean): ShownHighlight | null {
  const { value } = useApi(isOver ? 'GET /api/tournaments/:id/highlights' : null, {
    params: { id: tournamentId },
  });
  const count = value?.length ?? 0;
  const [number, setNumber] = useState(0);
  if (number > count) setNumber(0);
  const onDone = useCallback(() => setNumber((before) => before + 1), []);
  useEffect(() => {
    const timer = number === 0 && count > 0 ? setTimeout(onDone, PODIUM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [number, count, onDone]);
  const highlight = value?.[number - 1];
  return highlight ? { highlight, number, count, onDone } : null;
}
