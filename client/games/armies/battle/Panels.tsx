import { memo, useMemo, type ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import type { Fighter } from '../../../../shared/games/armies/battle.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import { HealthChart } from './HealthChart.tsx';
import { fallenIn, type History } from './history.ts';
import type { Round } from './round.ts';
import { RoundLog } from './RoundLog.tsx';

/** Shares of a beat. A slow device cannot redraw the cards, the log and the chart in one frame. */
const LOG_LAG = 0.12;
const CHART_LAG = 0.3;
/** Always the same list, so that the log is left alone while rounds repeat. */
const NOBODY: Fighter[] = [];

interface PanelsProps {
  names: BySeat<string>;
  history: History;
  landed: Round;
}

function useAfter(landed: Round, share: number): Round {
  const lagged = useLagged(landed, landed.beatMs * share);
  return landed.isBlur ? landed : lagged;
}

/** The chart and the log, which follow the field a moment apart. */
export const Panels = memo(function Panels({ names, history, landed }: PanelsProps): ReactNode {
  const logged = useAfter(landed, LOG_LAG);
  const charted = useAfter(landed, CHART_LAG).tick;
  const totals = useMemo(() => history.totals.slice(0, charted + 1), [history, charted]);
  const fallen = fallenIn(history, logged.tick);
  return (
    <div className="battle-panels">
      <HealthChart names={names} totals={totals} />
      <RoundLog hasBegun={logged.tick > 0} attacks={logged.attacks} fallen={fallen.length > 0 ? fallen : NOBODY} names={names} />
    </div>
  );
});
