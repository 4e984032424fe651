import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import { outcomeOf } from '../../../../shared/games/armies/battle.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { useSize } from '../../../ui/use-size.ts';
import { RoundAnnouncer } from '../../RoundAnnouncer.tsx';
import type { BoardProps } from '../../game-client.ts';
import { ResultFrame } from '../../ResultFrame.tsx';
import { useBattleStatus } from '../../use-battle-status.ts';
import { Field } from '../scene/Field.tsx';
import { historyOf, totalsOf } from '../scene/history.ts';
import { healthIn, type Round } from '../scene/round.ts';
import { paceOf, timingOf } from '../scene/timing.ts';
import { useRound } from '../scene/use-round.ts';
import { AimLines } from './AimLines.tsx';
import { LogAndChart } from './LogAndChart.tsx';
import { Plates } from './Plates.tsx';
import { Reveal } from './Reveal.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { UnitDetails } from './UnitDetails.tsx';
import { useOpened } from './use-opened.ts';
import { useSounds } from './use-sounds.ts';
import styles from './Board.module.css';

/** The two moments of a battle that the stylesheets animate. */
function momentOf(
  { tick, volleyMs, after }: Round,
  firstTick: number,
): 'reveal' | 'deciding' | null {
  if (volleyMs === 0) return null;
  if (tick === 0) return 'reveal';
  return tick !== firstTick && outcomeOf({ hp: healthIn(after) }) ? 'deciding' : null;
}

export function Board(props: BoardProps<Rules, Setup, View>): ReactNode {
  const { match, mySeat, label, commentary, children } = props;
  const { tick, view, setup, seats, phase } = match;
  const shown = useRound(setup, tick, view, timingOf(match, reducedMotion.matches));
  const { round, landedTick, formation } = shown;
  const names = useMemo(() => bySeat((side) => seats[side]?.name ?? ''), [seats]);
  const history = historyOf(setup, landedTick);
  const status = useBattleStatus(landedTick === tick ? phase : 'running');
  useSounds(shown, paceOf(match));

  const [scoreboard, scoreboardSize] = useSize();
  const [firstTick] = useState(tick);
  const moment = momentOf(round, firstTick);
  const [opened, open] = useOpened(moment === 'deciding');
  const selected = opened === 'log' ? null : opened;

  return (
    <ResultFrame result={children}>
      <section
        className={styles.board}
        aria-label="Battlefield"
        data-moment={moment}
        style={{ '--reveal': `${tick === 0 ? round.volleyMs : 0}ms` } as CSSProperties}
        onKeyDown={({ key }) => key === 'Escape' && open(null)}
      >
        <Scoreboard
          ref={scoreboard}
          names={names}
          mySeat={mySeat}
          hp={healthIn(formation)}
          round={tick}
          status={label ?? status}
        />
        <Field
          className={styles.field}
          round={round}
          winner={match.outcome?.winner}
          top={scoreboardSize?.height}
          hasPlates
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
                onSelect={open}
              />
            </>
          )}
        </Field>
        {moment === 'reveal' && <Reveal names={names} />}
        <div className={styles.foot}>
          {commentary}
          <IconButton
            glyph={opened === 'log' ? 'close' : 'chart'}
            label="Round log and health chart"
            aria-expanded={opened === 'log'}
            onClick={() => open(opened === 'log' ? null : 'log')}
          />
        </div>
        {opened === 'log' && <LogAndChart names={names} history={history} />}
        {selected && (
          <UnitDetails
            unit={selected}
            history={history}
            formation={formation}
            onClose={() => open(null)}
          />
        )}
      </section>
      <RoundAnnouncer
        names={names}
        round={landedTick}
        health={totalsOf(healthIn(formation))}
        roundsApart={landedTick <= 31 ? 5 : 50}
      />
    </ResultFrame>
  );
}
