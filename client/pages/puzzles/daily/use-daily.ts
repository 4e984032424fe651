import { useEffect, useEffectEvent, useState } from 'react';
import type {
  DailyPuzzleView,
  DailyStandings,
  PuzzleProgress,
} from '../../../../shared/protocol/puzzle.ts';
import { puzzlePath } from '../../../net/address.ts';
import { clockOffset } from '../../../net/my-matches.ts';
import type { Loadable } from '../../../net/retry.ts';
import { useApi, useShareLink } from '../../../net/use-api.ts';
import { usePlayerList } from '../../players/use-player-list.ts';
import { useProgress, useSummary } from '../progress/use-progress.ts';
import { shareText } from './share-text.ts';

const CHECK_MS = 1000;

/** Looks at the clock again and again, since one long timer would stop while the device sleeps. */
function useHasEnded({ now, endsAt }: DailyPuzzleView): boolean {
  const [hasEnded, setEnded] = useState(now >= endsAt);
  useEffect(() => {
    clockOffset.set(now - Date.now());
    const timer = setInterval(() => setEnded(Date.now() + clockOffset.get() >= endsAt), CHECK_MS);
    return () => clearInterval(timer);
  }, [now, endsAt]);
  return hasEnded;
}

/** A daily puzzle, and how the player and everyone else have done at it. */
export interface Daily {
  puzzle: DailyPuzzleView;
  isOver: boolean;
  progress: PuzzleProgress | undefined;
  table: Loadable<DailyStandings>;
  streak: number;
  /** The result to share. Null without a win. */
  result: string | null;
}

/** `wasLate` is for when the server has said that the day is over before this device noticed. */
export function useDaily(puzzle: DailyPuzzleView, wasLate = false): Daily {
  const { id, date } = puzzle;
  const isOver = useHasEnded(puzzle) || wasLate;
  const progress = useProgress(id);
  const summary = useSummary();
  const table = usePlayerList(
    useApi('GET /api/puzzles/:id/standings', { params: { id } }),
    ({ standings }) => standings.map(({ playerId }) => playerId),
  );
  const best = progress?.best;
  const refresh = useEffectEvent(() => {
    table.retry();
    summary.retry();
  });
  useEffect(() => {
    if (progress?.attempts) refresh();
  }, [progress?.attempts]);

  const link = useShareLink(puzzlePath(id));
  // The server gives the streak as it is now, which says nothing of an earlier day.
  const streak = isOver ? 0 : (summary.value?.streak ?? 0);
  const result =
    best && link ? shareText({ date, firstStars: progress.firstStars, best, streak, link }) : null;
  return { puzzle, isOver, progress, table, streak, result };
}
