import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { puzzlePath, PUZZLES_PATH } from '../../../net/address.ts';
import { useBest } from '../progress/use-progress.ts';
import { PuzzleLoadStatus } from '../PuzzleLoadStatus.tsx';
import { firstUnsolved, useCourse } from './use-course.ts';

/** Where the home page sends a first visitor, since it does not know the course. */
export function ResumeTutorial(): ReactNode {
  const course = useCourse();
  const bestOf = useBest();
  if (!course.value) return <PuzzleLoadStatus of={course} />;
  const next = firstUnsolved(course.value, bestOf);
  return <Redirect to={next?.isTutorial ? puzzlePath(next.id) : PUZZLES_PATH} replace />;
}
