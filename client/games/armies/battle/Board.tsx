import { useEffect, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { playSound } from '../../../ui/sound.ts';
import { useSize } from '../../../ui/use-size.ts';
import type { BoardProps } from '../../game-client.ts';
import { ResultFrame } from '../../ResultFrame.tsx';
import { useBattleStatus } from '../../use-battle-status.ts';
import { Field } from '../scene/Field.tsx';
import { historyOf, isDecided } from '../scene/history.ts';
import { hasSameRanks, healthIn } from '../scene/round.ts';
import { timingOf } from '../scene/timing.ts';
import { useRound, type ShownRound } from '../scene/use-round.ts';
import { AimLines } from './AimLines.tsx';
import { Numbers } from './Numbers.tsx';
import { Plates, type UnitId } from './Plates.tsx';
import { Reveal } from './Reveal.tsx';
import { RoundAnnouncer } from './RoundAnnouncer.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { UnitDetails } from './UnitDetails.tsx';
import styles from './Board.module.css';

function useSounds({ round, landedTick }: ShownRound, isPaused: boolean): void {
  const { tick, before, after } = round;
  const hasDeath = !hasSameRanks(before, after);
  const isAudible = !isPaused && landedTick === tick;
  // Rounds that are too fast to animate would be a buzz.
  const isTooFast = round.impactMs === 0 && round.volleyMs > 0;
  useEffect(() => {
    if (!isAudible) return;
    if (tick === 0) playSound('start');
    else if (hasDeath) playSound('fall');
    else if (!isTooFast) playSound('hit');
  }, [tick, isAudible, hasDeath, isTooFast]);
}

export function Board(props: BoardProps<Rules, Setup, View>): ReactNode {
  const { match, mySeat, label, commentary, children } = props;
  const { tick, view, setup, seats, phase } = match;
  const shown = useRound(setup, tick, view, timingOf(match, reducedMotion.matches));
  const { round, landedTick, formation } = shown;
  const names = useMemo(() => bySeat((side) => seats[side]?.name ?? ''), [seats]);
  const history = historyOf(setup, landedTick);
  const hp = healthIn(formation);
  const hasLanded = landedTick === tick;
  const status = useBattleStatus(hasLanded ? phase : 'running');
  useSounds(shown, match.tickMs === 0);

  const [opened, setOpened] = useState<UnitId | 'numbers' | null>(null);
  const selected = opened === 'numbers' ? null : opened;
  const close = (): void => setOpened(null);
  const [scoreboard, scoreboardSize] = useSize();
  const [opensOnTick] = useState(tick);
  const isAnimated = round.volleyMs > 0;
  const style = { '--volley': `${round.volleyMs}ms` } as CSSProperties;

  return (
    <ResultFrame result={children}>
      <section
        className={styles.board}
        aria-label="Battlefield"
        data-moment={
          tick === 0 && isAnimated
            ? 'reveal'
            : isAnimated && tick !== opensOnTick && isDecided(view.hp)
              ? 'deciding'
              : undefined
        }
        style={tick === 0 ? style : undefined}
        onKeyDown={({ key }) => key === 'Escape' && close()}
      >
        <Scoreboard
          ref={scoreboard}
          names={names}
          mySeat={mySeat}
          hp={hp}
          round={tick}
          status={label ?? status}
        />
        <Field
          className={styles.field}
          round={round}
          winner={phase === 'running' ? null : match.outcome?.winner}
          margins={(width) => ({
            top: scoreboardSize?.height ?? 0,
            bottom: Math.max(38, width / 24),
          })}
        >
          {(layout) => (
            <>
              {selected && (
                <AimLines layout={layout} unit={selected} history={history} formation={formation} />
              )}
              <Plates
                names={names}
                fighters={round.fighters}
                formation={formation}
                layout={layout}
                selected={selected}
                onSelect={setOpened}
              />
            </>
          )}
        </Field>
        {tick === 0 && isAnimated && <Reveal names={names} />}
        <div className={styles.foot}>
          {commentary}
          <IconButton
            glyph="chart"
            label="Round log and health chart"
            aria-expanded={opened === 'numbers'}
            onClick={() => setOpened(opened === 'numbers' ? null : 'numbers')}
          />
        </div>
        {opened === 'numbers' && <Numbers names={names} history={history} />}
        {selected && (
          <UnitDetails unit={selected} history={history} formation={formation} onClose={close} />
        )}
      </section>
      <RoundAnnouncer names={names} history={history} />
    </ResultFrame>
  );
}
