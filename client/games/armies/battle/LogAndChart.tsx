import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import { fallenBetween, latestOf, totalsOf, type History } from '../scene/history.ts';
import { HealthChart } from './HealthChart.tsx';
import { RoundLog } from './RoundLog.tsx';
import styles from './LogAndChart.module.css';

/** The health chart and the round log. They are not modal, so a replay's controls still work. */
export function LogAndChart({
  names,
  history,
}: {
  names: BySeat<string>;
  history: History;
}): ReactNode {
  const battle = latestOf(history);
  const before = at(history, Math.max(0, history.length - 2));
  return (
    // Focusable, so that the keyboard can scroll it.
    <div className={styles.panels} role="group" aria-label={t`Log and chart`} tabIndex={0}>
      <HealthChart names={names} totals={history.map(({ hp }) => totalsOf(hp))} />
      <RoundLog
        hasBegun={history.length > 1}
        attacks={battle.attacks}
        fallen={fallenBetween(before, battle).flat()}
        names={names}
      />
    </div>
  );
}
