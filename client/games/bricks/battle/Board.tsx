import { t } from '@lingui/core/macro';
import { useMemo, useState, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { Input } from '../../../../shared/games/bricks/input.ts';
import { secondsOf, type Rules } from '../../../../shared/games/bricks/rules.ts';
import type { Setup, View } from '../../../../shared/games/bricks/view.ts';
import { clockText } from '../../../../shared/text/clock.ts';
import type { BoardProps } from '../../game-client.ts';
import { useBattleStatus } from '../../use-battle-status.ts';
import { ResultFrame } from '../../ResultFrame.tsx';
import { Predictor } from '../motion/predictor.ts';
import { Controls } from './Controls.tsx';
import { PlayerBoard } from './PlayerBoard.tsx';
import { useKeys } from './use-keys.ts';
import { usePointer } from './use-pointer.ts';
import styles from './Board.module.css';

type Props = BoardProps<Rules, Setup, View, Input>;

const clock = (): number => performance.now();

function MatchBoard({ match, mySeat, sendInput, label, children }: Props): ReactNode {
  const { boards, ticksLeft } = match.view;
  // Each match update brings a new rules object, which must not reset the animation.
  const [rules] = useState(match.rules.values);
  const predictor = useMemo(
    () => (sendInput ? new Predictor(rules, sendInput, clock) : null),
    [rules, sendInput],
  );
  const inputState = predictor && !match.paused ? predictor.inputState : null;
  const { field, handlers } = usePointer(inputState);
  useKeys(inputState);

  const [liveStatus, isRunning] = useBattleStatus(match.phase, match.paused);
  const isLive = isRunning && !label;
  const status = label ?? liveStatus;
  const layout = boards.length === 1 ? 'solo' : mySeat === null ? 'even' : 'race';
  return (
    <ResultFrame result={children}>
      <section
        className={styles.board}
        aria-label={t`Battlefield`}
        data-layout={layout}
        data-playing={predictor !== null}
        {...handlers}
      >
        <div className={styles.clock}>
          <p className="caption" data-live={isLive}>
            {status}
          </p>
          <p role="timer" aria-label={t`Time left`}>
            {clockText(secondsOf(ticksLeft))}
          </p>
        </div>
        {SEATS.slice(0, boards.length).map((seat) => (
          <PlayerBoard
            key={seat}
            {...{ match, rules, seat, mySeat }}
            predictor={seat === mySeat ? predictor : null}
            fieldRef={seat === mySeat ? field : undefined}
          />
        ))}
        {predictor && <Controls inputState={inputState} board={at(boards, mySeat ?? 0)} />}
      </section>
    </ResultFrame>
  );
}

/** The key resets all state when the page moves on to another match. */
export const Board = (props: Props): ReactNode => <MatchBoard key={props.match.id} {...props} />;
