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
        <dt>Blows</dt>
        <dd>{totals.blows}</dd>
      </div>
      {hasMissile && (
        <div>
          <dt>Shots hit</dt>
          <dd>
            {totals.hits}/{totals.shots}
          </dd>
        </div>
      )}
      <div>
        <dt>Damage</dt>
        <dd>{totals.damage}</dd>
      </div>
    </dl>
  );
}
