import { at } from '../../../engine/at.ts';
import { COURSE } from './course.ts';
import { dailyId } from './dates.ts';
import type { SolvedPuzzle } from './puzzle.ts';

/** PLACEHOLDER until the generator is written. The same date always gives the same puzzle. */
export function dailyPuzzle(date: string): SolvedPuzzle {
  const { enemy, market, par, solution } = at(COURSE, 5);
  return { id: dailyId(date), name: 'The Grey Company', enemy, market, par, solution };
}
