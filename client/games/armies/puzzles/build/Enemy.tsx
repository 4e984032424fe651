import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import { rulesOf, type Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { MAX_UNITS } from '../../../../../shared/games/armies/rules.ts';
import { UnitRow } from '../../builder/market/UnitRow.tsx';
import { useDisclosure } from '../../builder/market/use-disclosure.ts';
import styles from './Enemy.module.css';

export function Enemy({ puzzle, className }: { puzzle: Puzzle; className?: string }): ReactNode {
  const root = useRef<HTMLElement>(null);
  const disclosure = useDisclosure(root);
  const { enemy } = puzzle;
  const hasRoom = enemy.units.length < MAX_UNITS - 1;
  return (
    <section
      ref={root}
      className={clsx(styles.enemy, className)}
      aria-label={t`The enemy`}
      data-side={1}
      data-part="enemy"
    >
      <div className={clsx(styles.sign, !hasRoom && styles.small)}>
        <h2>{t`The enemy`}</h2>
        <p>{t`Tap a unit for its numbers.`}</p>
      </div>
      <UnitRow army={enemy} rules={rulesOf(puzzle)} side={1} disclosure={disclosure} />
    </section>
  );
}
