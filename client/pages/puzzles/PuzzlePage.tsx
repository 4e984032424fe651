import type { ReactNode } from 'react';
import { PuzzleBoard } from '../../games/armies/puzzles/PuzzleBoard.tsx';
import { callApi } from '../../net/http.ts';
import { useApi } from '../../net/use-api.ts';

/** PLACEHOLDER */
export default function PuzzlePage({ puzzleId }: { puzzleId: string }): ReactNode {
  const params = { id: puzzleId };
  const { value: puzzle } = useApi('GET /api/puzzles/:id', { params });
  return (
    puzzle && (
      <PuzzleBoard
        key={puzzle.id}
        puzzle={puzzle}
        caption="Puzzle 1 of 36"
        best={null}
        backPath="/puzzles"
        onFight={() => Promise.resolve(null)}
        fetchSolution={
          puzzle.kind === 'daily'
            ? null
            : () => callApi('GET /api/puzzles/:id/solution', { params })
        }
        renderAfter={({ won }) =>
          won && (
            <a className="button primary" href="/puzzles/range">
              Next puzzle
            </a>
          )
        }
      />
    )
  );
}
