import type { Army } from '../army.ts';
import { UNIT_NAMES } from '../names.ts';
import { costOfArmy, type SolvedPuzzle } from './puzzle.ts';

export interface CoursePuzzle extends SolvedPuzzle {
  /** The heading under which the course lists it. */
  chapter: string;
  isTutorial: boolean;
  /** One sentence, which is always shown: the rule that it teaches, or the problem that it sets. */
  idea: string;
  /** The first hint, which points to the idea and names no army. */
  hint: string;
}

const army = (written: string, from: number): Army => ({
  units: written
    .split(', ')
    .map((unit, index) => ({ name: UNIT_NAMES[from + index] ?? '', items: unit.split(' ') })),
});

// PLACEHOLDER until the course is written.
export const COURSE: CoursePuzzle[] = (
  [
    ['front', 'The front', 'dagger', 'sword', 'sword'],
    ['range', 'Range', 'sword', 'sword crossbow', 'sword, crossbow'],
    ['radius', 'Radius', 'dagger, rock', 'sword spear', 'spear'],
    ['defence', 'Defence', 'spear', 'dagger helmet', 'dagger helmet'],
    ['ranks', 'Close ranks', 'sword', 'sword dagger', 'dagger, sword'],
    [
      'six',
      'A shield wall',
      'sword shield, spear, rock',
      'sword sword spear spear rock helmet axe crossbow',
      'sword sword, axe, crossbow',
    ],
    [
      'seven',
      'Many hands',
      'axe, spear rock, rock rock, crossbow, cannon',
      'wand armor aura fireball spear hammer dagger gloves',
      'armor aura, wand, fireball',
    ],
  ] as const
).map(([id, name, enemy, market, solution], index) => ({
  ...{ id, name, enemy: army(enemy, 12), market: market.split(' '), solution: army(solution, 0) },
  par: costOfArmy(army(solution, 0), {}),
  chapter: index < 5 ? 'Tutorial' : 'First steps',
  isTutorial: index < 5,
  idea: 'Only the unit in front is hit by a sword, so put somebody there who can take it.',
  hint: 'Which of their units does the most harm?',
}));
