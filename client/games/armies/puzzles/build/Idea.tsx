import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { PuzzleView } from '../../../../../shared/protocol/puzzle.ts';
import { puzzleText } from '../wording.ts';
import styles from './Idea.module.css';

interface IdeaProps {
  puzzle: PuzzleView;
  /** Null while the puzzle has no hints. */
  hintButton: ReactNode;
  className?: string;
}

/** What the puzzle teaches or asks, beside the way to its hints. */
export function Idea({ puzzle, hintButton, className }: IdeaProps): ReactNode {
  const isCourse = puzzle.kind === 'course';
  return (
    <div className={clsx(styles.idea, isCourse && puzzle.isTutorial && styles.lesson, className)}>
      <p data-part="puzzle-idea">
        {isCourse ? puzzleText(puzzle.idea) : t`Beat this army as cheaply as you can.`}
        {puzzle.kind === 'daily' && !hintButton && (
          <small> {t`The solution shows tomorrow.`}</small>
        )}
        {puzzle.kind === 'challenge' && (
          <small> {t`The market is chosen so that it can be done.`}</small>
        )}
      </p>
      {hintButton}
    </div>
  );
}
