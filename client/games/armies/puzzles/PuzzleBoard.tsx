import { useState, type ReactNode } from 'react';
import type { ErrorInfo, Result } from '../../../../shared/engine/result.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { judge, type Attempt } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleProgress, PuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { Button } from '../../../ui/Button.tsx';
import { Stars } from './Stars.tsx';

export interface PuzzleBoardProps {
  puzzle: PuzzleView;
  /** A few words above the name: "Puzzle 7 of 36", "Daily puzzle". */
  caption: string;
  /** The cheapest win so far. */
  best: Pick<NonNullable<PuzzleProgress['best']>, 'cost' | 'stars' | 'army'> | null;
  /** Where the link that leaves the puzzle leads. */
  backPath: string;
  /** Has a legal army recorded. The battle is shown when it resolves to null, and else the error. */
  onFight: (army: Army) => Promise<ErrorInfo | null>;
  /** Null while there are no hints and no solution, as for today's puzzle. */
  fetchSolution: (() => Promise<Result<{ army: Army }>>) | null;
  /** The page's own buttons for the head of the board, such as Share. */
  tools?: ReactNode;
  /** The page's part of a result, such as a link to the next puzzle. */
  renderAfter: (attempt: Attempt) => ReactNode;
}

/** PLACEHOLDER: the screen on which a puzzle is played. Give it a new `key` for each puzzle. */
export function PuzzleBoard(props: PuzzleBoardProps): ReactNode {
  const { puzzle, caption, onFight, tools, renderAfter } = props;
  const [text, setText] = useState('');
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const fight = async (): Promise<void> => {
    const units = text.split(', ').map((unit) => ({ name: 'Ash', items: unit.split(' ') }));
    if ((await onFight({ units })) === null) setAttempt(judge({ units }, puzzle));
  };
  return (
    <div className="page">
      <p>{caption}</p>
      <h1>{puzzle.name || 'Beat this army'}</h1>
      {tools}
      <input aria-label="Army" value={text} onChange={({ target }) => setText(target.value)} />
      <Button onClick={() => void fight()}>Fight</Button>
      {attempt && (
        <section aria-label="Result" data-part="puzzle-result">
          <Stars count={attempt.stars} />
          {renderAfter(attempt)}
        </section>
      )}
    </div>
  );
}
