import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../shared/games/arena/battle.ts';
import { FIGURES } from './art.ts';
import { CELL, SIDE, translationOf } from './battle/geometry.ts';
import { Token, TOKEN_SHAPES } from './battle/Token.tsx';
import { titleOf } from './text.ts';
import styles from './MiniBoard.module.css';

/** The width of the margins beside the room, which hold each fighter's portrait and health bar. */
const MARGIN = 400;
const BAR = 300;

export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  const sides = SEATS.map((seat) => `${titleOf(setup.fighters[seat])}, ${view.health[seat]} HP`);
  return (
    <svg
      className={styles.board}
      viewBox={`${-MARGIN} 0 ${SIDE + 2 * MARGIN} ${SIDE}`}
      role="img"
      aria-label={sides.join(', against ')}
    >
      <rect
        className={styles.room}
        x={CELL / 2}
        y={CELL / 2}
        width={SIDE - CELL}
        height={SIDE - CELL}
        rx={CELL / 2}
      />
      {SEATS.map((seat) => {
        const fighter = setup.fighters[seat];
        const left = (BAR * view.health[seat]) / fighter.health;
        return (
          <g key={seat} data-side={seat} fill="var(--side)">
            <g transform={`translate(${seat === 0 ? -MARGIN / 2 : SIDE + MARGIN / 2} 230)`}>
              <g transform="scale(7)">
                <Token seat={seat} figure={FIGURES[fighter.class]} />
              </g>
              <rect x={-BAR / 2} y="190" width={BAR} height="44" rx="14" fill="var(--line)" />
              <rect x={-BAR / 2} y="190" width={left} height="44" rx="14" />
            </g>
            <path
              className={styles.token}
              d={TOKEN_SHAPES[seat]}
              style={{ translate: translationOf(view.cells[seat]) }}
            />
          </g>
        );
      })}
    </svg>
  );
}
