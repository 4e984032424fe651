import { memo, useMemo, type ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import type { Fighter } from '../../../../shared/games/armies/battle.ts';
import { HealthChart } from './HealthChart.tsx';
import { fallenIn, type History } from './history.ts';
import { useDelayedRound, type Round } from './round.ts';
import { RoundLog } from './RoundLog.tsx';
import { CHART_LAG, LOG_LAG } from './timing.ts';
import styles from './Panels.module.css';

/** A stable reference, so that the memoised log does not render again when rounds repeat. */
const NO_DEATHS: Fighter[] = [];

interface PanelsProps {
  names: BySeat<string>;
  history: History;
  landed: Round;
}

/** The health chart and the round log. Each updates shortly after the field, in its own frame. */
export const Panels = memo(function Panels({ names, history, landed }: PanelsProps): ReactNode {
  const logged = useDelayedRound(landed, LOG_LAG);
  const charted = useDelayedRound(landed, CHART_LAG).tick;
  const totals = useMemo(() => history.totals.slice(0, charted + 1), [history, charted]);
  const fallen = fallenIn(history, logged.tick);
  return (
    <div className={styles.panels}>
      <HealthChart names={names} totals={totals} />
      <RoundLog
        hasBegun={logged.tick > 0}
        attacks={logged.attacks}
        fallen={fallen.length > 0 ? fallen : NO_DEATHS}
        names={names}
      />
    </div>
  );
});
