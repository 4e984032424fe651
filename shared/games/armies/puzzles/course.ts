import { at } from '../../../engine/at.ts';
import type { Army } from '../army.ts';
import { UNIT_NAMES } from '../names.ts';
import { CASTLE } from './course/castle.ts';
import type { WrittenPuzzle } from './course/chapter.ts';
import { FOREST } from './course/forest.ts';
import { MOUNTAINS } from './course/mountains.ts';
import { RIVER } from './course/river.ts';
import { TUTORIAL } from './course/tutorial.ts';
import { VILLAGE } from './course/village.ts';
import type { SolvedPuzzle } from './puzzle.ts';

export interface CoursePuzzle extends SolvedPuzzle, Pick<WrittenPuzzle, 'idea' | 'hint'> {
  /** The heading under which the course lists it. */
  chapter: string;
  isTutorial: boolean;
}

const wordsByUnit = (text: string): string[][] => text.split(', ').map((unit) => unit.split(' '));

const readEnemy = (text: string): Army => ({
  units: wordsByUnit(text).map((words) => ({ name: at(words, 0), items: words.slice(1) })),
});

const readSolution = (text: string): Army => ({
  units: wordsByUnit(text).map((items, index) => ({ name: at(UNIT_NAMES, index), items })),
});

const CHAPTERS = [TUTORIAL, VILLAGE, FOREST, RIVER, MOUNTAINS, CASTLE];

/** The tutorial, and then the rest in order of difficulty. `course.test.ts` proves every par. */
export const COURSE: CoursePuzzle[] = CHAPTERS.flatMap((chapter) =>
  chapter.puzzles.map((puzzle) => ({
    ...puzzle,
    chapter: chapter.title,
    isTutorial: chapter === TUTORIAL,
    enemy: readEnemy(puzzle.enemy),
    market: puzzle.market.split(' '),
    solution: readSolution(puzzle.solution),
  })),
);
