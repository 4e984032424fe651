import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { rulesOf } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleView } from '../../../../../shared/protocol/puzzle.ts';
import { Button } from '../../../../ui/Button.tsx';
import { ArmyRow } from '../../campaign/coach/ArmyRow.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import styles from './SolutionPanel.module.css';

interface SolutionPanelProps {
  puzzle: PuzzleView;
  army: Army;
  onBack: () => void;
}

export const SolutionPanel = ({ puzzle, army, onBack }: SolutionPanelProps): ReactNode => (
  <ResultPanel
    part="puzzle-solution"
    title={t`The solution`}
    tone="win"
    summary={
      <>
        <p>
          {t`It wins for ${{ par: puzzle.par }}, which is par.`}{' '}
          {puzzle.kind !== 'daily' && t`Build it yourself to earn the stars.`}
        </p>
        <div className={styles.army}>
          <ArmyRow army={army} side={0} rules={rulesOf(puzzle)} />
        </div>
      </>
    }
  >
    <Button className="primary" onClick={onBack}>
      {t`Back to my army`}
    </Button>
  </ResultPanel>
);
