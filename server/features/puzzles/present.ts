import type { CoursePuzzle } from '../../../shared/games/armies/puzzles/course.ts';
import { dailyId } from '../../../shared/games/armies/puzzles/daily-id.ts';
import { starsForWin, type Puzzle } from '../../../shared/games/armies/puzzles/puzzle.ts';
import type {
  ChallengeView,
  CoursePuzzleView,
  DailyPuzzleView,
  PuzzleProgress,
} from '../../../shared/protocol/puzzle.ts';
import type { ProgressRecord } from '../../store/puzzle-progress-store.ts';
import { addDays, endOf } from './calendar.ts';

/** Fields are listed one by one, so that no solution is sent by accident. */
const publicFields = ({ id, name, enemy, market, par }: Puzzle): Puzzle => ({
  id,
  name,
  enemy,
  market,
  par,
});

export function presentCoursePuzzle(puzzle: CoursePuzzle): CoursePuzzleView {
  const { chapter, isTutorial, idea, hint } = puzzle;
  return { ...publicFields(puzzle), kind: 'course', chapter, isTutorial, idea, hint };
}

export const presentDaily = (puzzle: Puzzle, date: string): DailyPuzzleView => ({
  ...publicFields(puzzle),
  kind: 'daily',
  date,
  previousId: dailyId(addDays(date, -1)),
  endsAt: endOf(date),
  now: Date.now(),
});

export const presentChallenge = (puzzle: Puzzle): ChallengeView => ({
  ...publicFields(puzzle),
  kind: 'challenge',
  items: puzzle.items,
});

export function presentProgress(record: ProgressRecord, { par }: Puzzle): PuzzleProgress {
  const { puzzleId, attempts, firstStars, best } = record;
  return {
    puzzleId,
    attempts,
    firstStars,
    best: best && {
      cost: best.cost,
      stars: starsForWin(best.cost, par),
      attempts: best.attempts,
      army: best.army,
    },
  };
}
