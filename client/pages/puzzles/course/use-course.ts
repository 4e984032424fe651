import type { CoursePuzzleView } from '../../../../shared/protocol/puzzle.ts';
import type { Loadable } from '../../../net/retry.ts';
import { createStore } from '../../../net/store.ts';
import type { BestOf } from '../progress/use-progress.ts';
import { useKept } from '../use-kept.ts';

export type Course = CoursePuzzleView[];

const kept = createStore<Course | null>(null);

/** Fetched once, so that the next puzzle opens at once, even without a network. */
export const useCourse = (): Loadable<Course> => useKept(kept, 'GET /api/puzzles');

export const starsIn = (puzzles: Course, bestOf: BestOf): number =>
  puzzles.reduce((sum, puzzle) => sum + (bestOf(puzzle)?.stars ?? 0), 0);

export const firstUnsolved = (puzzles: Course, bestOf: BestOf): CoursePuzzleView | undefined =>
  puzzles.find((puzzle) => !bestOf(puzzle));
