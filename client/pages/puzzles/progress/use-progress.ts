import { useEffect } from 'react';
import { starsForWin, type Puzzle } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleProgress } from '../../../../shared/protocol/puzzle.ts';
import type { RouteReply } from '../../../../shared/protocol/routes.ts';
import type { PuzzleBoardProps } from '../../../games/armies/puzzles/PuzzleBoard.tsx';
import { identity } from '../../../net/identity.ts';
import type { Loadable } from '../../../net/retry.ts';
import { useStore } from '../../../net/store.ts';
import { useApi } from '../../../net/use-api.ts';
import { cheapest } from './attempt-queue.ts';
import { rememberProgress, storedProgress } from './stored-progress.ts';
import { unsentAttempts } from './unsent-attempts.ts';

export type BestOf = (puzzle: Puzzle) => PuzzleBoardProps['best'];

/** Gives the cheapest win at any puzzle, whether the server has it yet or not. */
export function useBest(): BestOf {
  const playerId = useStore(identity)?.id;
  const stored = useStore(storedProgress).get(playerId ?? '');
  const unsent = (useStore(unsentAttempts()) ?? []).filter(
    (each) => each.won && (each.playerId === null || each.playerId === playerId),
  );
  return ({ id, par }) => {
    const onServer = stored?.get(id)?.best;
    const here = unsent.filter(({ puzzleId }) => puzzleId === id);
    const best = cheapest([...(onServer ? [onServer] : []), ...here]);
    return best ? { army: best.army, cost: best.cost, stars: starsForWin(best.cost, par) } : null;
  };
}

type Summary = Loadable<RouteReply<'GET /api/me/puzzles'>>;

/** Fetches the streak, and the progress in the course for `useBest`. A visitor's never loads. */
export function useSummary(): Summary {
  const playerId = useStore(identity)?.id;
  const summary = useApi(playerId ? 'GET /api/me/puzzles' : null);
  const course = summary.value?.course;
  useEffect(() => {
    if (playerId && course) rememberProgress(playerId, course);
  }, [playerId, course]);
  // Another tab may have sent the attempts, and then this one has not seen the replies.
  const { retry } = summary;
  useEffect(
    () =>
      unsentAttempts().subscribe(() => {
        if (unsentAttempts().get() === null) retry();
      }),
    [playerId, retry],
  );
  return summary;
}

/** Fetches the player's attempts at a daily puzzle or a challenge, and follows new ones. */
export function useProgress(puzzleId: string): PuzzleProgress | undefined {
  const playerId = useStore(identity)?.id;
  const { value } = useApi(playerId ? 'GET /api/me/puzzles/:id' : null, {
    params: { id: puzzleId },
  });
  useEffect(() => {
    if (playerId && value) rememberProgress(playerId, [value]);
  }, [playerId, value]);
  return useStore(storedProgress)
    .get(playerId ?? '')
    ?.get(puzzleId);
}
