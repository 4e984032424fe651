import { useState, type ReactNode } from 'react';
import type { ErrorInfo, Result } from '../../../../shared/engine/result.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { judge, type Attempt } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleProgress, PuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { useAction } from '../../../ui/use-action.ts';
import { AttemptResult } from './battle/AttemptResult.tsx';
import { PuzzleBattle } from './battle/PuzzleBattle.tsx';
import { SolutionPanel } from './battle/SolutionPanel.tsx';
import { PuzzleEditor } from './build/PuzzleEditor.tsx';
import { usePuzzleDraft } from './build/use-puzzle-draft.ts';
import { HintButton } from './hints/HintButton.tsx';
import { HintDialog } from './hints/HintDialog.tsx';
import { useHints } from './hints/use-hints.ts';
import { PuzzleHead } from './PuzzleHead.tsx';
import styles from './PuzzleBoard.module.css';

export interface PuzzleBoardProps {
  puzzle: PuzzleView;
  /** A few words above the name: "Puzzle 7 of 36", "Daily puzzle". */
  caption: string;
  /** The cheapest win so far. */
  best: Pick<NonNullable<PuzzleProgress['best']>, 'cost' | 'stars' | 'army'> | null;
  /** Has a legal army recorded. The battle is shown when it resolves to null, and else the error. */
  onFight: (army: Army) => Promise<ErrorInfo | null>;
  /** Null while there are no hints and no solution, as for today's puzzle. */
  fetchSolution: (() => Promise<Result<{ army: Army }>>) | null;
  /** The page's own buttons for the head of the board, such as Share. */
  tools?: ReactNode;
  /** The page's part of a result, such as a link to the next puzzle. */
  renderAfter: (attempt: Attempt) => ReactNode;
}

interface ShownBattle {
  army: Army;
  /** Null for the solution, which earns nothing. */
  attempt: Attempt | null;
  /** The best result before it, so that the head does not give away how it ends. */
  earlierBest: PuzzleBoardProps['best'];
}

const FAILURES_BEFORE_HINT = 2;

/** The screen on which a puzzle is played. Give it a new `key` for each puzzle. */
export function PuzzleBoard(props: PuzzleBoardProps): ReactNode {
  const { puzzle, best, onFight, fetchSolution, renderAfter } = props;
  const draft = usePuzzleDraft(puzzle, best?.army);
  const hints = useHints(puzzle, fetchSolution);
  const sending = useAction();
  const [battle, setBattle] = useState<ShownBattle | null>(null);
  const [battles, setBattles] = useState(0);
  const [failures, setFailures] = useState(0);
  const isStuck = failures >= FAILURES_BEFORE_HINT;

  const show = (army: Army, attempt: Attempt | null): void => {
    hints?.close();
    setBattle({ army, attempt, earlierBest: best });
    setBattles((count) => count + 1);
  };
  const fight = (army: Army): void =>
    sending.run(async () => {
      const error = await onFight(army);
      if (error) return { ok: false, error };
      const attempt = judge(army, puzzle);
      setFailures(attempt.won ? 0 : failures + 1);
      show(army, attempt);
      return { ok: true };
    });
  const leaveBattle = (): void => setBattle(null);

  return (
    <div className={styles.frame} data-part="puzzle">
      {battle ? (
        <PuzzleBattle
          key={battles}
          puzzle={puzzle}
          army={battle.army}
          isSolution={!battle.attempt}
          renderHead={(isOver) => (
            <PuzzleHead {...props} best={isOver ? best : battle.earlierBest} />
          )}
        >
          {battle.attempt ? (
            <AttemptResult
              puzzle={puzzle}
              army={battle.army}
              attempt={battle.attempt}
              onBack={leaveBattle}
              onHint={isStuck ? hints?.open : undefined}
            >
              {renderAfter(battle.attempt)}
            </AttemptResult>
          ) : (
            <SolutionPanel puzzle={puzzle} army={battle.army} onBack={leaveBattle} />
          )}
        </PuzzleBattle>
      ) : (
        <PuzzleEditor
          puzzle={puzzle}
          draft={draft}
          head={<PuzzleHead {...props} />}
          hintButton={hints && <HintButton isUrged={isStuck} onClick={hints.open} />}
          isGuided={puzzle.kind === 'course' && puzzle.isTutorial && !best && battles === 0}
          isAfterBattle={battles > 0}
          sending={sending}
          onFight={fight}
        />
      )}
      {hints?.isOpen && <HintDialog hints={hints} onWatch={(army) => show(army, null)} />}
    </div>
  );
}
