import { judge } from '../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleView } from '../../../shared/protocol/puzzle.ts';
import type { PuzzleBoardProps } from '../../games/armies/puzzles/PuzzleBoard.tsx';
import { callApi } from '../../net/http.ts';
import { queueAttempt } from './progress/send-attempts.ts';

type DefaultProps = Pick<PuzzleBoardProps, 'puzzle' | 'onFight' | 'fetchSolution'>;

/** For a puzzle whose solution is open, and whose fights do not wait for the server. */
export const boardProps = (puzzle: PuzzleView): DefaultProps => ({
  puzzle,
  fetchSolution: () => callApi('GET /api/puzzles/:id/solution', { params: { id: puzzle.id } }),
  onFight: (army) => {
    const { won, cost } = judge(army, puzzle);
    const isTutorial = puzzle.kind === 'course' && puzzle.isTutorial;
    queueAttempt({ puzzleId: puzzle.id, isTutorial, army, won, cost });
    return Promise.resolve(null);
  },
});
