import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Totals } from '../../../../shared/games/arena/battle.ts';
import styles from './AttackTotals.module.css';

/** One fighter's hits and damage so far. */
export function AttackTotals({
  totals,
  hasMissile,
}: {
  totals: Totals;
  hasMissile: boolean;
}): ReactNode {
  return (
    <dl className={styles.totals}>
      <div>
        <dt>{t({ message: 'Blows', comment: 'How many melee hits a fighter has landed.' })}</dt>
        <dd>{totals.blows}</dd>
      </div>
      {hasMissile && (
        <div>
          <dt>{t({ message: 'Shots hit', comment: 'Beside a figure such as 3/5.' })}</dt>
          <dd>
            {totals.hits}/{totals.shots}
          </dd>
        </div>
      )}
      <div>
        <dt>{t`Damage`}</dt>
        <dd>{totals.damage}</dd>
      </div>
    </dl>
  );
}
