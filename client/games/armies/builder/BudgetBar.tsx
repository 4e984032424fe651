import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { everyItemOf, type Army } from '../../../../shared/games/armies/army.ts';
import { budgetLeft } from '../../../../shared/games/armies/restrictions.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import styles from './BudgetBar.module.css';

/** What an army costs and how much budget is left. Renders nothing if there is no budget. */
export function BudgetBar({ army, rules }: { army: Army; rules: Rules }): ReactNode {
  const { budget } = rules;
  if (typeof budget !== 'number') return null;
  const left = budgetLeft(everyItemOf(army, rules), rules);
  const [spent, excess] = [budget - left, -left];
  return (
    <div className={clsx(styles.budget, left < 0 && styles.overBudget)}>
      <p role="status">
        <strong>
          {left < 0
            ? t({ message: `${excess} over`, context: 'budget' })
            : t({ message: `${left} left`, context: 'budget' })}
        </strong>{' '}
        <span>{t`${spent} of ${budget} spent`}</span>
      </p>
      <div className={styles.bar}>
        <div style={{ width: `${Math.min(100, (100 * spent) / Math.max(1, budget))}%` }} />
      </div>
    </div>
  );
}
