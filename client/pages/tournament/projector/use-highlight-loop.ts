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

export interface TableTurn {
  /** How often the loop has shown the table before. */
  round: number;
  onDone: () => void;
}

/** Both are null for the podium. */
interface LoopState {
  shown: ShownHighlight | null;
  tableTurn: TableTurn | null;
}

/** Goes round the podium, the season's table if there is one, and each highlight in turn. */
export function useHighlightLoop(
  tournamentId: string,
  isOver: boolean,
  hasTable: boolean,
): LoopState {
  const { value } = useApi(isOver ? 'GET /api/tournaments/:id/highlights' : null, {
    params: { id: tournamentId },
  });
  const count = value?.length ?? 0;
  const tables = isOver && hasTable ? 1 : 0;
  const last = tables + count;
  const [step, setStep] = useState(0);
  const [round, setRound] = useState(0);
  if (step > last) {
    setStep(0);
    setRound(round + 1);
  }
  const onDone = useCallback(() => setStep((before) => before + 1), []);
  const waitsOnPodium = step === 0 && last > 0;
  useEffect(() => {
    const timer = waitsOnPodium ? setTimeout(onDone, PODIUM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waitsOnPodium, onDone]);
  const number = step - tables;
  const highlight = value?.[number - 1];
  return {
    shown: highlight ? { highlight, number, count, onDone } : null,
    tableTurn: step > 0 && step === tables ? { round, onDone } : null,
  };
}
