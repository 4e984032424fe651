import { useEffect, useMemo, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import { roundMs } from '../../../../shared/games/armies/pace.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { attacksIn, type Setup, type View } from '../../../../shared/games/armies/view.ts';
import { Landscape } from '../../../ui/Landscape.tsx';
import { playSound } from '../../../ui/sound.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import { useStable } from '../../../ui/use-stable.ts';
import type { BoardProps } from '../../game-client.ts';
import { useBattleStatus } from '../../use-battle-status.ts';
import { Commentary } from './Commentary.tsx';
import { Field } from './Field.tsx';
import { fallenIn, historyOf } from './history.ts';
import { Panels } from './Panels.tsx';
import type { Round } from './round.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { FLIGHT } from './timing.ts';
import styles from './Board.module.css';

/** The longest that a round's animation lasts, however slow the match. */
const MAX_DURATION_MS = 1400;
/** Shorter rounds are shown without missiles or hit sounds. */
const MIN_ANIMATED_MS = 160;

export function Board({
  match,
  mySeat,
  label,
  children,
}: BoardProps<Rules, Setup, View>): ReactNode {
  const { tick, view, setup, rules, seats } = match;
  const history = useMemo(() => historyOf(setup, rules.values), [setup, rules]);
  const liveStatus = useBattleStatus(match.phase);
  const names = useMemo(() => bySeat((side) => seats[side]?.name ?? ''), [seats]);
  const durationMs = Math.min(MAX_DURATION_MS, match.tickMs ?? roundMs(tick + 1));
  const isTooFast = durationMs < MIN_ANIMATED_MS;
  const isPaused = durationMs === 0;

  const hits = useStable(view.hits);
  const attacks = useMemo(
    () => attacksIn({ hp: [[], []], hits }, history.fighters),
    [hits, history],
  );

  // Missiles launch when a snapshot arrives (`latest`), and damage shows on impact (`landed`).
  const latest = useMemo(
    (): Round => ({ tick, hp: view.hp, attacks, durationMs, isTooFast }),
    [tick, view, attacks, durationMs, isTooFast],
  );
  const lagged = useLagged(latest, durationMs * FLIGHT);
  const landed = isTooFast ? latest : lagged;
  const isOver = useLagged(match.phase !== 'running', durationMs);

  const hasDeath = fallenIn(history, landed.tick).length > 0;
  useEffect(() => {
    if (isPaused) return;
    if (landed.tick === 0) playSound('start');
    else if (hasDeath) playSound('fall');
    else if (!isTooFast) playSound('hit');
  }, [landed.tick, hasDeath, isTooFast, isPaused]);

  return (
    <>
      <section className={styles.board} aria-label="Battlefield">
        <Landscape />
        <Scoreboard
          names={names}
          mySeat={mySeat}
          history={history}
          round={tick}
          landed={landed}
          status={label ?? liveStatus}
        />
        <div className={styles.result} data-winner={match.outcome?.winner}>
          {children}
        </div>
        <Field names={names} history={history} latest={latest} landed={landed} isOver={isOver} />
      </section>
      <Panels names={names} history={history} landed={landed} />
      <Commentary names={names} history={history} round={landed.tick} />
    </>
  );
}
