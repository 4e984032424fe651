import { plural, t } from '@lingui/core/macro';
import { useMemo, type ReactNode, type Ref } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { slotsOf } from '../../../../shared/games/bricks/field.ts';
import { TICK_MS, type Rules } from '../../../../shared/games/bricks/rules.ts';
import type { Setup, View } from '../../../../shared/games/bricks/view.ts';
import type { Match, Receipt } from '../../../../shared/protocol/match.ts';
import { nameIn, seatName } from '../../../ui/player-name.ts';
import { useSize } from '../../../ui/use-size.ts';
import { KIT_DISPLAY } from '../art.ts';
import type { Predictor } from '../motion/predictor.ts';
import { Interpolator } from '../motion/interpolator.ts';
import { bannerText } from '../text.ts';
import { FieldCanvas } from './FieldCanvas.tsx';
import { PlayerStats } from './PlayerStats.tsx';
import styles from './PlayerBoard.module.css';

interface PlayerBoardProps {
  match: Match<Rules, Setup, View & Partial<Receipt>>;
  rules: Rules;
  seat: Seat;
  mySeat: Seat | null;
  /** Null unless this is the board that the viewer controls. */
  predictor: Predictor | null;
  fieldRef: Ref<HTMLDivElement> | undefined;
}

/** One player's field, with their name, score and lives. */
export function PlayerBoard({
  match,
  rules,
  seat,
  mySeat,
  predictor,
  fieldRef,
}: PlayerBoardProps): ReactNode {
  const [measured, size] = useSize();
  const source = useMemo(() => predictor ?? new Interpolator(rules), [predictor, rules]);
  const board = at(match.view.boards, seat);
  const kit = match.setup.kits[seat];
  const name = seatName(match, seat);
  const isMine = seat === mySeat;
  const isPaused = match.paused && match.phase === 'running';
  const banner = isPaused ? '' : bannerText(board, rules);
  const bricks = slotsOf(board.bricks).length;
  const fieldLabel = predictor
    ? t`Field. Arrows or A and D move, Space launches, E shoots.`
    : plural(bricks, { one: 'Field with # brick', other: 'Field with # bricks' });

  return (
    <div className={styles.player} data-side={seat} data-mine={isMine}>
      <div
        className={styles.content}
        data-part="bricks-cabinet"
        role="group"
        aria-label={isMine ? t`Your board` : t`${{ name: nameIn(match, seat) }}’s board`}
      >
        <PlayerStats
          name={name}
          note={isMine ? t`You` : kit ? KIT_DISPLAY[kit].name : ''}
          board={board}
        />
        <div ref={measured} className={styles.screen}>
          <div
            ref={fieldRef}
            className={styles.field}
            role={predictor ? 'application' : 'img'}
            aria-label={fieldLabel}
            tabIndex={predictor ? 0 : undefined}
          >
            {size && (
              <FieldCanvas
                {...{ source, rules, seat, name, board, size }}
                tick={match.tick}
                tickMs={match.tickMs ?? TICK_MS}
                seq={match.view.seq ?? null}
                resumeAt={isPaused ? Infinity : match.resumeAt}
                hasSound={seat === (mySeat ?? 0)}
              />
            )}
          </div>
          <div className={styles.banner} aria-live="polite" aria-atomic="true">
            {banner && (
              <p key={banner}>
                {!isMine && <span className="unseen">{nameIn(match, seat)}: </span>}
                {banner}
              </p>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
