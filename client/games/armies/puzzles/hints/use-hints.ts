import { useState } from 'react';
import type { Result } from '../../../../../shared/engine/result.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { hintsFor, type Hint } from '../../../../../shared/games/armies/puzzles/hints.ts';
import type { PuzzleView } from '../../../../../shared/protocol/puzzle.ts';
import { useAction } from '../../../../ui/use-action.ts';

/** A course puzzle's own sentence, or a fact about the solution. */
export type ShownHint = Hint | { kind: 'written'; text: string };

export interface Hints {
  isOpen: boolean;
  open: () => void;
  close: () => void;
  /** Those that have been asked for. */
  shown: ShownHint[];
  /** Null after the last hint. */
  showNext: (() => void) | null;
  /** Calls back with the solution, which is fetched only once. */
  withSolution: (use: (solution: Army) => void) => void;
  isLoading: boolean;
  error: string | null;
}

/** A puzzle's hints, one at a time. Null if it has none yet. */
export function useHints(
  puzzle: PuzzleView,
  fetchSolution: (() => Promise<Result<{ army: Army }>>) | null,
): Hints | null {
  const [isOpen, setOpen] = useState(false);
  const [count, setCount] = useState(0);
  const [solution, setSolution] = useState<Army | null>(null);
  const { isBusy, error, run } = useAction();
  if (!fetchSolution) return null;

  const known: ShownHint[] = [
    ...(puzzle.kind === 'course' ? [{ kind: 'written' as const, text: puzzle.hint }] : []),
    ...(solution ? hintsFor({ ...puzzle, solution }) : []),
  ];
  const withSolution: Hints['withSolution'] = (callback) => {
    if (solution) {
      callback(solution);
      return;
    }
    run(async () => {
      const reply = await fetchSolution();
      if (!reply.ok) return reply;
      setSolution(reply.value.army);
      callback(reply.value.army);
      return reply;
    });
  };
  const showNext = (): void => {
    if (count < known.length) setCount(count + 1);
    else withSolution(() => setCount(count + 1));
  };

  return {
    isOpen,
    open: () => {
      setOpen(true);
      if (count === 0) showNext();
    },
    close: () => setOpen(false),
    shown: known.slice(0, count),
    showNext: solution && count >= known.length ? null : showNext,
    withSolution,
    isLoading: isBusy,
    error,
  };
}
