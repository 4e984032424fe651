import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { starsForWin, twoStarCost } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { Purse } from '../../builder/market/Purse.tsx';
import { Stars } from '../Stars.tsx';
import styles from './CostBar.module.css';

interface CostBarProps {
  /** Null without an army. */
  cost: number | null;
  par: number;
  className?: string;
}

/** The army's cost, and the costs that earn each number of stars. Its own bracket is marked. */
export function CostBar({ cost, par, className }: CostBarProps): ReactNode {
  const brackets = [
    {
      stars: 3,
      label: t({
        message: `Par ${par}`,
        comment: 'The lowest cost that wins a puzzle, as in golf. Very tight.',
      }),
    },
    { stars: 2, label: t`Up to ${{ cost: twoStarCost(par) }}` },
    { stars: 1, label: t`Any win` },
  ];
  // No army below par wins, so it has no bracket.
  const ownStars = cost !== null && cost >= par ? starsForWin(cost, par) : 0;
  return (
    <div className={clsx(styles.bar, className)}>
      <p role="status" data-part="puzzle-cost">
        {t`Cost`} <Purse gold={cost ?? 0} className={styles.purse} />
      </p>
      <ul aria-label={t`Stars for a win, by its cost`}>
        {brackets.map(({ stars, label }) => (
          <li key={stars} aria-current={stars === ownStars}>
            <Stars count={stars} /> {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
