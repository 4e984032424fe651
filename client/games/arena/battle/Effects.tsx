import type { CSSProperties, ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import { missilePath, squaredDistance } from '../../../../shared/games/arena/room.ts';
import { attackCells, CELL, centreOf, degreesBetween, translationOf } from './geometry.ts';
import styles from './Field.module.css';

interface EffectsProps {
  setup: Setup;
  view: View;
}

/**
 * A miss is aimed this many degrees aside, divided by the distance, so it always clears a token.
 */
const MISS_SWERVE = 42;
const MISS_OVERSHOOT = 1.2;

const BOLT = <path d="M-22-1.5h24v-4l12 5.5-12 5.5v-4h-24l-4 4v-11z" fill="var(--text)" />;
const FIREBALL = (
  <>
    <circle r="17" fill="#ff7a2f" opacity="0.3" />
    <path d="M0-10a10 10 0 010 20L-26 6l9-3-19-3 19-3-9-3z" fill="#ff7a2f" />
    <path d="M1-6a6 6 0 010 12l-17-6z" fill="#ffeaa8" />
  </>
);

export function Missiles({ setup, view }: EffectsProps): ReactNode {
  const cells = attackCells(setup, view);
  const distance = Math.sqrt(squaredDistance(...cells));
  const shots = view.log[0]?.attacks.filter(({ kind }) => kind === 'missile');
  return shots?.map(({ by, damage }) => {
    const [from, to] = [cells[by], cells[otherSeat(by)]];
    const isMiss = damage === null;
    const aim = degreesBetween(from, to) + (isMiss ? MISS_SWERVE / distance : 0);
    const flight = (distance + (isMiss ? MISS_OVERSHOOT : 0)) * CELL;
    return (
      <g key={`${view.round} ${by}`} data-side={by}>
        {!isMiss &&
          missilePath(from, to)
            .slice(0, -1)
            .map(centreOf)
            .map(([x, y]) => (
              <circle key={`${x},${y}`} className={styles.trail} cx={x} cy={y} r={3.5} />
            ))}
        <g transform={`translate(${centreOf(from).join(' ')}) rotate(${aim})`}>
          <g className={styles.missile} style={{ '--flight': `${flight}px` } as CSSProperties}>
            {setup.fighters[by].class === 'magician' ? FIREBALL : BOLT}
          </g>
        </g>
      </g>
    );
  });
}

/** Each attack's result, shown on the side of a fighter that faces away from the opponent. */
export function AttackLabels({ setup, view }: EffectsProps): ReactNode {
  const cells = attackCells(setup, view);
  const label = (seat: Seat, kind: string, text: string, note?: string): ReactNode => {
    const [x, y] = cells[seat];
    const [enemyX, enemyY] = cells[otherSeat(seat)];
    const isBelow = enemyY < y;
    const spot = translationOf([x + Math.sign(x - enemyX) * 0.35, y + (isBelow ? 0.95 : -0.85)]);
    return (
      <g key={`${view.round} ${seat}`} style={{ translate: spot }}>
        <text className={styles.label} data-kind={kind}>
          {text}
          {note && (
            <tspan x="0" dy={isBelow ? 17 : -18}>
              {note}
            </tspan>
          )}
        </text>
      </g>
    );
  };
  return view.log[0]?.attacks.flatMap(({ by, kind, damage, braced }) => [
    damage === null
      ? label(otherSeat(by), 'word', 'Miss')
      : label(otherSeat(by), 'damage', `−${damage}`, braced ? 'braced' : undefined),
    kind === 'melee' && label(by, 'word', 'Parry'),
  ]);
}
