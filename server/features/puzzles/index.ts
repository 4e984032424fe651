export { Puzzles } from './puzzles.ts';
export { PuzzleAttempts } from './attempts.ts';
