import type { PuzzleProgress } from '../../../../shared/protocol/puzzle.ts';
import { createStore } from '../../../net/store.ts';

type ByPuzzle = ReadonlyMap<string, PuzzleProgress>;

/** What the server has said of each player's progress, kept from one page to the next. */
export const storedProgress = createStore<ReadonlyMap<string, ByPuzzle>>(new Map());

/** Replies can overtake each other, so the one with more attempts counts as the newer. */
export function rememberProgress(playerId: string, replies: PuzzleProgress[]): void {
  const known = new Map(storedProgress.get().get(playerId));
  for (const progress of replies) {
    if (progress.attempts >= (known.get(progress.puzzleId)?.attempts ?? 0))
      known.set(progress.puzzleId, progress);
  }
  storedProgress.set(new Map(storedProgress.get()).set(playerId, known));
}
