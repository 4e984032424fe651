import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import styles from './TotalHealth.module.css';

/** The health of a whole army, for the scoreboard. */
export function TotalHealth({ hp, isMine }: { hp: number[]; isMine: boolean }): ReactNode {
  const total = hp.reduce((sum, points) => sum + points, 0);
  return (
    <>
      <div
        className={styles.bar}
        style={{ backgroundSize: `${(100 * total) / (FULL_HP * hp.length)}%` }}
      />
      <span className={styles.health}>
        {isMine ? t`You · ${{ hp: total }} HP` : t`${{ hp: total }} HP`}
      </span>
    </>
  );
}
