import type { ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { rulesOf, type Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { Button } from '../../../../ui/Button.tsx';
import { ArmyRow } from '../../campaign/coach/ArmyRow.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import styles from './SolutionPanel.module.css';

interface SolutionPanelProps {
  puzzle: Puzzle;
  army: Army;
  onBack: () => void;
}

export const SolutionPanel = ({ puzzle, army, onBack }: SolutionPanelProps): ReactNode => (
  <ResultPanel
    part="puzzle-solution"
    title="The solution"
    tone="win"
    summary={
      <>
        <p>This army wins at par, {puzzle.par}. Watching it earns no stars.</p>
        <div className={styles.army}>
          <ArmyRow army={army} side={0} rules={rulesOf(puzzle)} />
        </div>
      </>
    }
  >
    <Button className="primary" onClick={onBack}>
      Back to my army
    </Button>
  </ResultPanel>
);
