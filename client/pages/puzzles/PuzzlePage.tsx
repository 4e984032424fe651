import { useState, type ReactNode } from 'react';
import type { PuzzleView } from '../../../shared/protocol/puzzle.ts';
import { createStore } from '../../net/store.ts';
import { ChallengeBoard } from './ChallengeBoard.tsx';
import { CourseBoard } from './course/CourseBoard.tsx';
import { useCourse } from './course/use-course.ts';
import { DailyBoard } from './daily/DailyBoard.tsx';
import { PuzzleLoadStatus } from './PuzzleLoadStatus.tsx';
import { useKept } from './use-kept.ts';

interface PuzzlePageProps {
  puzzleId: string;
  /** Starts the page afresh, which after midnight gives another puzzle for the id `daily`. */
  onReopen: () => void;
}

export default function PuzzlePage({ puzzleId, onReopen }: PuzzlePageProps): ReactNode {
  const course = useCourse();
  const inCourse = course.value?.find(({ id }) => id === puzzleId);
  // Fetched only once, so that a reconnect after midnight does not swap the board.
  const [kept] = useState(() => createStore<PuzzleView | null>(null));
  const fetched = useKept(kept, inCourse ? null : 'GET /api/puzzles/:id', {
    params: { id: puzzleId },
  });
  const puzzle = inCourse ?? fetched.value;

  if (!puzzle) return <PuzzleLoadStatus of={fetched} />;
  if (puzzle.kind === 'daily') return <DailyBoard puzzle={puzzle} onOpenToday={onReopen} />;
  if (puzzle.kind === 'challenge') return <ChallengeBoard puzzle={puzzle} />;
  if (!course.value) return <PuzzleLoadStatus of={course} />;
  return <CourseBoard puzzle={puzzle} course={course.value} />;
}
