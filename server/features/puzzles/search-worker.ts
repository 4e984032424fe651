import type { Army } from '../../../shared/games/armies/army.ts';
import { challengeAgainst } from '../../../shared/games/armies/puzzles/challenge.ts';
import { dailyPuzzle } from '../../../shared/games/armies/puzzles/daily.ts';
import type { SolvedPuzzle } from '../../../shared/games/armies/puzzles/puzzle.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';

export type SearchTask =
  { date: string } | { id: string; name: string; enemy: Army; rules: Rules; wanted: string[] };

/** Makes a date's puzzle, or a challenge. Null if no army was found that beats the enemy. */
export function search(task: SearchTask): SolvedPuzzle | null {
  if ('date' in task) return dailyPuzzle(task.date);
  const challenge = challengeAgainst(task.enemy, task.rules, task.wanted);
  return challenge && { id: task.id, name: task.name, ...challenge };
}
