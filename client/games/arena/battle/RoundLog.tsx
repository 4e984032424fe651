import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Report, Setup, View } from '../../../../shared/games/arena/battle.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { MOVE_ICONS, WEAPONS } from '../art.ts';
import { exchangeOf, MOVE_LABELS, ROLE_HINTS } from '../text.ts';
import styles from './RoundLog.module.css';

interface RoundLogProps {
  seat: Seat;
  name: string;
  setup: Setup;
  view: View;
}

/** One fighter's latest rounds, newest first. */
export function RoundLog({ seat, name, setup, view }: RoundLogProps): ReactNode {
  const weapons = WEAPONS[setup.fighters[seat].class];

  const attacksIn = ({ attacks }: Report): ReactNode => {
    const { dealt, taken } = exchangeOf(seat, attacks);
    const damage = dealt?.damage ?? null;
    return (
      <span className={styles.exchange}>
        {dealt && (
          <span className={damage === null ? 'muted' : styles.dealt}>
            <Icon outline={(weapons[dealt.kind] ?? weapons.melee).icon} />
            {damage === null
              ? t({
                  message: 'misses',
                  context: 'move',
                  comment: 'In a fighter’s log: its shot misses.',
                })
              : t({
                  message: `deals ${damage}`,
                  context: 'move',
                  comment: 'In a fighter’s log. Keep it short.',
                })}
          </span>
        )}
        {taken !== null && (
          <span className="error">
            {t({
              message: `takes ${taken}`,
              context: 'move',
              comment: 'In a fighter’s log. Keep it short.',
            })}
          </span>
        )}
      </span>
    );
  };

  return (
    <div className={styles.log}>
      <p className="caption">{ROLE_HINTS[setup.roles[seat]]}</p>
      <ol aria-label={t`Latest rounds of ${name}`}>
        {view.log.map((report, age) => (
          <li key={view.round - age}>
            <span className="muted">{view.round - age}</span>
            <span>
              <Icon outline={MOVE_ICONS[report.moves[seat]]} />
              {MOVE_LABELS[report.moves[seat]]}
            </span>
            {attacksIn(report)}
          </li>
        ))}
      </ol>
    </div>
  );
}
