import { useReducer, type ReactNode } from 'react';
import { CoursePage } from './course/CoursePage.tsx';
import { ResumeTutorial } from './course/ResumeTutorial.tsx';
import PuzzlePage from './PuzzlePage.tsx';

/** All the pages under `/puzzles` are one download, so that no move between them needs a file. */
export default function PuzzleRoutes({ puzzleId }: { puzzleId?: string }): ReactNode {
  const [visit, reopen] = useReducer((count: number) => count + 1, 0);
  if (puzzleId === undefined) return <CoursePage />;
  if (puzzleId === 'tutorial') return <ResumeTutorial />;
  return <PuzzlePage key={visit} puzzleId={puzzleId} onReopen={reopen} />;
}
