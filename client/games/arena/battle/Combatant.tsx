import skull from 'game-icon:death-skull';
import type { CSSProperties, ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import { isInReach, isWithin, MELEE_REACH } from '../../../../shared/games/arena/room.ts';
import { FIGURES, WEAPONS } from '../art.ts';
import { attackCells, CELL, degreesBetween, translationOf } from './geometry.ts';
import { CentredIcon, Token, TOKEN_SHAPES } from './Token.tsx';
import styles from './Field.module.css';

interface SeatProps {
  seat: Seat;
  setup: Setup;
  view: View;
}

/** Animates from the view's own `from` cell, so a step is correct even after a skipped tick. */
function AnimatedStep({
  seat,
  setup,
  view,
  children,
}: SeatProps & { children: ReactNode }): ReactNode {
  const style = {
    translate: translationOf(view.cells[seat]),
    '--from': translationOf(view.from[seat]),
  };
  return (
    <g
      key={view.round}
      className={styles.step}
      data-side={seat}
      data-role={setup.roles[seat]}
      style={style}
    >
      {children}
    </g>
  );
}

/** A fighter's melee and missile ranges. The ring of the weapon in use is highlighted. */
export function RangeRings(props: SeatProps): ReactNode {
  const { seat, setup, view } = props;
  const { missile } = setup.fighters[seat];
  const cells = attackCells(setup, view);
  const isMelee = isInReach(...cells);
  return (
    <AnimatedStep {...props}>
      {missile && (
        <circle
          className={styles.ring}
          r={missile.range * CELL}
          strokeDasharray="7 7"
          data-lit={!isMelee && isWithin(missile.range, ...cells)}
        />
      )}
      <circle className={styles.ring} r={MELEE_REACH * CELL} data-lit={isMelee} />
    </AnimatedStep>
  );
}

export function Combatant(props: SeatProps & { landed: View }): ReactNode {
  const { seat, setup, view, landed } = props;
  const fighter = setup.fighters[seat];
  const cells = attackCells(setup, view);
  const aim = degreesBetween(cells[seat], cells[otherSeat(seat)]);
  const { moves, attacks = [] } = view.log[0] ?? {};
  const move = moves?.[seat];
  const blow = attacks.find(({ kind }) => kind === 'melee');
  const isStruck = landed.round === view.round && attacks.some((a) => a.by !== seat && a.damage);
  const hasFallen = landed.health[seat] === 0;
  return (
    <AnimatedStep {...props}>
      <g
        className={styles.figure}
        data-fallen={hasFallen}
        data-blow={blow && (blow.by === seat ? 'lands' : 'parried')}
        style={{ '--aim': `${aim}deg` } as CSSProperties}
      >
        <ellipse cy="17" rx="19" ry="7" fill="#000" opacity="0.35" />
        {!hasFallen && (move === 'pursue' || move === 'flee') && (
          <path
            className={styles.direction}
            d="M24-7l6 7-6 7M32-7l6 7-6 7"
            transform={`rotate(${move === 'flee' ? aim + 180 : aim})`}
          />
        )}
        <Token seat={seat} figure={hasFallen ? skull : FIGURES[fighter.class]} />
        {isStruck && (
          <g className={styles.flash}>
            <path d={TOKEN_SHAPES[seat]} fill="#fff" />
            <path d="M-9-9L9 9M9-9L-9 9" stroke="#d92c3a" strokeWidth="6" strokeLinecap="round" />
          </g>
        )}
        {blow && (
          <g transform={`rotate(${aim})`}>
            <g className={styles.weapon}>
              <g transform="translate(27 0) rotate(45)">
                <CentredIcon outline={WEAPONS[fighter.class].melee.icon} size={28} />
              </g>
            </g>
          </g>
        )}
      </g>
    </AnimatedStep>
  );
}
