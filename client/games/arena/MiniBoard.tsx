import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { bySeat, otherSeat, SEATS, type Seat } from '../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../shared/games/arena/battle.ts';
import { ROOM_SIZE } from '../../../shared/games/arena/room.ts';
import type { PoseName } from '../../art/poses.ts';
import { FighterPicture } from './figures/pictures.tsx';
import { titleOf } from './names.ts';
import styles from './MiniBoard.module.css';

function poseOf({ health, log }: View, seat: Seat): PoseName {
  if (health[seat] === 0) return 'fallen';
  if (health[otherSeat(seat)] === 0) return 'cheer';
  const attacks = log[0]?.attacks ?? [];
  if (attacks.some(({ by }) => by === seat)) return 'strike';
  return attacks.some(({ damage }) => damage !== null) ? 'flinch' : 'idle';
}

/** The two fighters face each other, and come closer as they do in the room. */
export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  const [firstFighter, secondFighter] = bySeat((seat) => titleOf(setup.fighters[seat]));
  const [firstHealth, secondHealth] = view.health;
  const [a, b] = view.cells;
  const apart = Math.min(1, Math.hypot(a[0] - b[0], a[1] - b[1]) / ROOM_SIZE);
  return (
    <div
      className={styles.board}
      role="img"
      aria-label={t`${firstFighter}, ${firstHealth} HP, against ${secondFighter}, ${secondHealth} HP`}
      style={{ '--apart': apart } as CSSProperties}
    >
      {SEATS.map((seat) => (
        <div
          key={seat}
          className={styles.fighter}
          data-side={seat}
          style={{ '--left': view.health[seat] / setup.fighters[seat].health } as CSSProperties}
        >
          <FighterPicture of={setup.fighters[seat].class} pose={poseOf(view, seat)} />
        </div>
      ))}
    </div>
  );
}
