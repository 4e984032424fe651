import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, type CSSProperties, type ReactNode } from 'react';
import { bySeat, SEATS } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import type { Rules } from '../../../../shared/games/arena/rules.ts';
import { Landscape } from '../../../ui/Landscape.tsx';
import { seatName } from '../../../ui/player-name.ts';
import { playSound } from '../../../ui/sound.ts';
import { useCanvasRestorations } from '../../../ui/use-canvas-restorations.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import { useSize } from '../../../ui/use-size.ts';
import { RoundAnnouncer } from '../../RoundAnnouncer.tsx';
import type { BoardProps } from '../../game-client.ts';
import { useBattleStatus } from '../../use-battle-status.ts';
import { FighterCard } from '../FighterCard.tsx';
import { Field } from './Field.tsx';
import { RoundLog } from './RoundLog.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { AttackTotals } from './AttackTotals.tsx';
import { animationMs, IMPACT } from './timing.ts';
import styles from './Board.module.css';

export function Board({
  match,
  mySeat,
  label,
  commentary,
  children,
}: BoardProps<Rules, Setup, View>): ReactNode {
  const { view, setup } = match;
  const [liveStatus, isLive] = useBattleStatus(match.phase);
  const names = bySeat((seat) => seatName(match, seat));
  const durationMs = animationMs(match.tickMs);
  const isTooFast = durationMs === 0;
  const lagged = useLagged(view, durationMs * IMPACT);
  const landed = isTooFast || lagged.round > view.round ? view : lagged;

  const sound = useEffectEvent(() => {
    if (isTooFast) return;
    if (landed.round === 0) playSound('start');
    else if (landed.health.includes(0)) playSound('fall');
    else if (landed.log[0]?.attacks.some(({ damage }) => damage !== null)) playSound('hit');
  });
  useEffect(() => sound(), [landed.round]);

  const restorations = useCanvasRestorations();
  const [resultRef, resultSize] = useSize();
  const style = { '--duration': `${durationMs}ms`, '--result': `${resultSize?.height ?? 0}px` };
  return (
    <section
      className={styles.board}
      aria-label={t`Battlefield`}
      data-has-result={Boolean(children)}
      style={style as CSSProperties}
    >
      <Landscape />
      <Scoreboard
        names={names}
        mySeat={mySeat}
        setup={setup}
        health={landed.health}
        round={view.round}
        showsShares={landed.round === match.rules.values.rounds && !landed.health.includes(0)}
        status={label ?? liveStatus}
        isLive={isLive && !label}
      />
      <div className={styles.stage}>
        <Field
          key={restorations}
          scene={{
            setup,
            view,
            names,
            health: landed.health,
            winner: match.outcome?.winner ?? null,
          }}
          roundMs={durationMs}
        />
        <div className={styles.commentary}>{commentary}</div>
      </div>
      <div ref={resultRef} className={styles.result}>
        {children}
      </div>
      {SEATS.map((seat) => (
        <div key={seat} className={styles.side} data-side={seat}>
          <FighterCard
            variant="battle"
            fighter={setup.fighters[seat]}
            summary={
              <AttackTotals
                totals={landed.totals[seat]}
                hasMissile={setup.fighters[seat].missile !== null}
              />
            }
          >
            <RoundLog seat={seat} name={names[seat]} setup={setup} view={landed} />
          </FighterCard>
        </div>
      ))}
      <RoundAnnouncer names={names} round={landed.round} health={landed.health} roundsApart={6} />
    </section>
  );
}
