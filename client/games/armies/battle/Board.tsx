import './board.css';
import { useEffect, useMemo, type CSSProperties, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import { roundMs } from '../../../../shared/games/armies/pace.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { attacksIn, type Setup, type View } from '../../../../shared/games/armies/view.ts';
import { isReconnecting } from '../../../net/connection.ts';
import { useStore } from '../../../net/store.ts';
import { Landscape } from '../../../ui/Landscape.tsx';
import { playSound } from '../../../ui/sound.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import type { BoardProps } from '../../game-client.ts';
import { Commentary } from './Commentary.tsx';
import { Field } from './Field.tsx';
import { HealthChart } from './HealthChart.tsx';
import { fallenIn, historyOf } from './history.ts';
import { RoundLog } from './RoundLog.tsx';
import { Scoreboard } from './Scoreboard.tsx';

/** A round's animation is never stretched beyond this, however slow the match. */
const LONGEST_BEAT_MS = 1400;
/** Under this, missiles and sounds would be a blur. */
const BLUR_MS = 160;
/** The share of a round that attacks spend in the air. */
const FLIGHT = 0.58;

export function Board({
  match,
  mySeat,
  label,
  children,
}: BoardProps<Rules, Setup, View>): ReactNode {
  const { tick, view, setup, rules } = match;
  const history = useMemo(() => historyOf(setup, rules.values), [setup, rules]);
  const isOffline = useStore(isReconnecting);
  const names = bySeat((side) => match.seats[side]?.name ?? '');
  const beatMs = Math.min(LONGEST_BEAT_MS, match.tickMs ?? roundMs(tick + 1));
  const isBlur = beatMs < BLUR_MS;
  const isStill = beatMs === 0;

  // Attacks leave when a snapshot arrives, and its damage shows when they land.
  const latest = useMemo(() => ({ tick, view }), [tick, view]);
  const lagged = useLagged(latest, beatMs * FLIGHT);
  const landed = isBlur ? latest : lagged;
  const isOver = useLagged(match.phase !== 'running', beatMs);

  const fallen = fallenIn(history, landed.tick);
  const hasDeath = fallen.length > 0;
  useEffect(() => {
    if (isStill) return;
    if (landed.tick === 0) playSound('start');
    else if (hasDeath) playSound('fall');
    else if (!isBlur) playSound('hit');
  }, [landed.tick, hasDeath, isBlur, isStill]);

  const timing = { '--beat': `${beatMs}ms`, '--flight': `${beatMs * FLIGHT}ms` } as CSSProperties;
  return (
    <>
      <section className="battle" aria-label="Battlefield" style={timing}>
        <Landscape />
        <Scoreboard
          names={names}
          mySeat={mySeat}
          history={history}
          round={tick}
          health={landed.view.hp}
          status={label ?? (match.phase !== 'running' ? 'Final' : isOffline ? 'Offline' : 'Live')}
        />
        <div className="battle-result" data-winner={match.outcome?.winner}>
          {children}
        </div>
        <Field
          names={names}
          history={history}
          latest={latest}
          landed={landed}
          isBlur={isBlur}
          isOver={isOver}
        />
      </section>
      <div className="battle-panels">
        <HealthChart names={names} totals={history.totals.slice(0, landed.tick + 1)} />
        <RoundLog
          round={landed.tick}
          attacks={attacksIn(landed.view, history.fighters)}
          fallen={fallen}
          names={names}
        />
      </div>
      <Commentary names={names} history={history} round={landed.tick} />
    </>
  );
}
