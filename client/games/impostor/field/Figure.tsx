import type { ReactNode } from 'react';
import type { Look } from '../../../../shared/games/impostor/plan.ts';
import type { Role } from '../../../../shared/games/impostor/tasks.ts';
import { EMBLEMS, HAT_SHAPES, COLOUR_VALUES } from '../art.ts';
import styles from './BoardSvg.module.css';

/** Without a role, it is an impostor. */
export type Character = Look & { role?: Role };

const SMOCK = 'M-1.7-.4h3.4Q3.2 1.4 3.3 4.2q-3.3 1-6.6 0Q-3.2 1.4-1.7-.4z';
const CLOAK = 'M-2-.8h4L4.2 4.6 2.2 3.6 1.2 4.9 0 3.7-1.2 4.9-2.2 3.6-4.2 4.6z';

export function Emblem({ role, size, y = 0 }: { role: Role; size: number; y?: number }): ReactNode {
  const transform = `translate(${-size / 2} ${y - size / 2}) scale(${size / 512})`;
  return <path d={EMBLEMS[role]} transform={transform} />;
}

/** About a cell in size, around the origin. */
export function Figure({ character: { colour, hat, role } }: { character: Character }): ReactNode {
  const { outline, fill } = HAT_SHAPES[hat];
  return (
    <g className={styles.figure} data-part="impostor-figure" fill={COLOUR_VALUES[colour]}>
      <path d={role ? SMOCK : CLOAK} />
      <circle cy="-2" r="2.7" />
      {role ? (
        <g fill="var(--well)" stroke="none">
          <ellipse cx="-1" cy="-1.8" rx=".42" ry=".62" />
          <ellipse cx="1" cy="-1.8" rx=".42" ry=".62" />
          <Emblem role={role} size={3.2} y={2.6} />
        </g>
      ) : (
        <g stroke="none">
          <ellipse cy="-1.7" rx="2.1" ry="1.8" fill="var(--well)" />
          <path d="M-1.7-2.5l1.4.8-1.2.5zM1.7-2.5l-1.4.8 1.2.5z" fill="#fff" />
        </g>
      )}
      <path d={outline} fill={fill} />
    </g>
  );
}

export function Portrait({ character }: { character: Character }): ReactNode {
  return (
    <svg className={styles.portrait} viewBox="-5 -8.4 10 13.8" aria-hidden="true">
      <Figure character={character} />
    </svg>
  );
}
