import { useMemo, type ReactNode, type Ref } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { slotsOf } from '../../../../shared/games/bricks/field.ts';
import { TICK_MS, type Rules } from '../../../../shared/games/bricks/rules.ts';
import type { Setup, View } from '../../../../shared/games/bricks/view.ts';
import type { Match, Receipt } from '../../../../shared/protocol/match.ts';
import { nameIn } from '../../../ui/player-name.ts';
import { useSize } from '../../../ui/use-size.ts';
import { KIT_LOOKS } from '../art.ts';
import type { Pilot } from '../motion/pilot.ts';
import { Reel } from '../motion/reel.ts';
import { counted, newsOf } from '../words.ts';
import { Picture } from './Picture.tsx';
import { Tally } from './Tally.tsx';

const KEYS_HELP = 'Arrows or A and D move, Space launches, E shoots.';

interface SideProps {
  match: Match<Rules, Setup, View & Partial<Receipt>>;
  rules: Rules;
  seat: Seat;
  mySeat: Seat | null;
  /** Only for the board that is played here. */
  pilot: Pilot | null;
  fieldRef: Ref<HTMLDivElement> | undefined;
}

/** One player's board, with their name and numbers. */
export function Side({ match, rules, seat, mySeat, pilot, fieldRef }: SideProps): ReactNode {
  const [measured, size] = useSize();
  const source = useMemo(() => pilot ?? new Reel(rules), [pilot, rules]);
  const board = at(match.view.boards, seat);
  const kit = match.setup.kits[seat];
  const name = match.seats[seat]?.name ?? '';
  const isMine = seat === mySeat;
  const isPaused = match.paused && match.phase === 'running';
  const news = isPaused ? '' : newsOf(board, rules);
  const bricksLeft = counted(slotsOf(board.bricks).length, 'brick', 'bricks');

  return (
    <div className="bricks-side" data-side={seat} data-mine={isMine}>
      <div
        className="bricks-cabinet"
        role="group"
        aria-label={isMine ? 'Your board' : `${nameIn(match, seat)}’s board`}
      >
        <Tally name={name} note={isMine ? 'You' : kit ? KIT_LOOKS[kit].name : ''} board={board} />
        <div ref={measured} className="bricks-screen">
          <div
            ref={fieldRef}
            className="bricks-field"
            role={pilot ? 'application' : 'img'}
            aria-label={pilot ? `Field. ${KEYS_HELP}` : `Field with ${bricksLeft}`}
            tabIndex={pilot ? 0 : undefined}
          >
            {size && (
              <Picture
                {...{ source, rules, seat, name, board }}
                tick={match.tick}
                paceMs={match.tickMs ?? TICK_MS}
                seq={match.view.seq ?? null}
                resumeAt={isPaused ? Infinity : match.resumeAt}
                width={size.width}
                isHeard={seat === (mySeat ?? 0)}
              />
            )}
          </div>
          <div className="bricks-news" aria-live="polite" aria-atomic="true">
            {news && (
              <p key={news}>
                {!isMine && <span className="unseen">{nameIn(match, seat)}: </span>}
                {news}
              </p>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
