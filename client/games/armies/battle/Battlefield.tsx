import { t } from '@lingui/core/macro';
import { useState, type CSSProperties, type ReactNode } from 'react';
import type { BySeat, Seat } from '../../../../shared/engine/seat.ts';
import { outcomeOf } from '../../../../shared/games/armies/battle.ts';
import type { Setup } from '../../../../shared/games/armies/view.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useSize } from '../../../ui/use-size.ts';
import { Field } from '../scene/Field.tsx';
import { historyOf } from '../scene/history.ts';
import { healthIn, type Round } from '../scene/round.ts';
import type { ShownRound } from '../scene/use-round.ts';
import { AimLines } from './AimLines.tsx';
import { LogAndChart } from './LogAndChart.tsx';
import { Plates, type Tags } from './Plates.tsx';
import { Scoreboard, type Score } from './Scoreboard.tsx';
import { UnitDetails } from './UnitDetails.tsx';
import { useOpened } from './use-opened.ts';
import styles from './Battlefield.module.css';

/** The two moments of a battle that the stylesheets animate. */
function momentOf(
  { tick, volleyMs, after }: Round,
  firstTick: number,
): 'reveal' | 'deciding' | null {
  if (volleyMs === 0) return null;
  if (tick === 0) return 'reveal';
  return tick !== firstTick && outcomeOf({ hp: healthIn(after) }) ? 'deciding' : null;
}

interface BattlefieldProps {
  setup: Setup;
  shown: ShownRound;
  names: BySeat<string>;
  score: Score;
  /** The side that cheers. */
  winner?: Seat | null;
  tags?: Tags;
  commentary: ReactNode;
  /** Announcements that lie over the field, in the first cell of its grid. */
  children?: ReactNode;
}

/** One battle with its scoreboard, name plates and log. Give it a new `key` for each battle. */
export function Battlefield(props: BattlefieldProps): ReactNode {
  const { setup, shown, names, score, winner, tags, commentary, children } = props;
  const { round, landedTick, formation } = shown;
  const history = historyOf(setup, landedTick);
  const [scoreboard, scoreboardSize] = useSize();
  const [firstTick] = useState(round.tick);
  const moment = momentOf(round, firstTick);
  const [opened, open] = useOpened(moment === 'deciding');
  const selected = opened === 'log' ? null : opened;

  return (
    <section
      className={styles.board}
      aria-label={t`Battlefield`}
      data-moment={moment}
      style={{ '--reveal': `${round.tick === 0 ? round.volleyMs : 0}ms` } as CSSProperties}
      onKeyDown={({ key }) => key === 'Escape' && open(null)}
    >
      <Scoreboard ref={scoreboard} names={names} {...score} />
      <Field
        className={styles.field}
        round={round}
        winner={winner}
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
              tags={tags}
              selected={selected}
              onSelect={open}
            />
          </>
        )}
      </Field>
      {children}
      <div className={styles.foot} data-part="foot">
        {commentary}
        <IconButton
          glyph={opened === 'log' ? 'close' : 'chart'}
          label={t`Round log and health chart`}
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
  );
}
