import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Fighter } from '../../../../shared/games/armies/battle.ts';
import type { UnitReport } from '../../../../shared/games/armies/coach/report.ts';
import { UnitPicture } from '../figures/pictures.tsx';
import styles from './UnitReports.module.css';

interface UnitReportsProps {
  side: Seat;
  player: string;
  fighters: Fighter[];
  reports: UnitReport[];
  /** The damage that fills a bar, the same for both armies. */
  maxDamage: number;
}

export function UnitReports({
  side,
  player,
  fighters,
  reports,
  maxDamage,
}: UnitReportsProps): ReactNode {
  const meter = (value: number, className?: string): ReactNode => (
    <td
      className={clsx(styles.meter, className)}
      style={{ '--share': `${(100 * value) / maxDamage}%` } as CSSProperties}
    >
      {value}
    </td>
  );
  return (
    <table className={styles.table} data-side={side} aria-label={t`Units of ${{ name: player }}`}>
      <thead>
        <tr>
          <th scope="col" className="clip">
            <bdi>{player}</bdi>
          </th>
          <th scope="col">{t`Damage dealt`}</th>
          <th scope="col">{t`Damage taken`}</th>
          <th scope="col">{t`Rounds out of range`}</th>
        </tr>
      </thead>
      <tbody>
        {fighters.map((fighter, index) => {
          const { dealt, taken, idleRounds } = at(reports, index);
          return (
            <tr key={index}>
              <th scope="row" className="clip">
                <UnitPicture unit={fighter} side={side} className={styles.figure} />{' '}
                <bdi>{fighter.name}</bdi>
              </th>
              {meter(dealt)}
              {meter(taken, styles.taken)}
              <td className={idleRounds > 0 ? 'warning' : 'muted'}>{idleRounds}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
