import { memo, type ReactNode } from 'react';
import { CELLS, pointText, type Point } from '../../../../shared/games/impostor/grid.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import { ROLES, type Role } from '../../../../shared/games/impostor/tasks.ts';
import { Emblem } from './Figure.tsx';
import { CELL, FLOOR, placedAt } from './layout.ts';
import styles from './BoardSvg.module.css';

/** One SVG path for many square tiles. */
export const tilesOf = (cells: Point[], size = CELL - 0.7): string =>
  cells
    .map(([x, y]) => `M${x * CELL - size / 2} ${y * CELL - size / 2}h${size}v${size}h${-size}z`)
    .join('');

const ALL_TILES = tilesOf(CELLS);

/** Roles differ by shape and emblem as well as by colour. */
const STATION_SHAPES: Record<Role, string> = {
  Rotator: 'M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z',
  Decoder: 'M-4.8 0l2.4-4.2h4.8L4.8 0 2.4 4.2h-4.8z',
  Invertor: 'M-4.1-4.1h8.2v8.2h-8.2z',
};

interface FloorProps {
  stations?: Rules['stations'];
  /** The stations of other roles are dimmed. */
  highlightedRole?: Role;
}

export const Floor = memo(function Floor({ stations, highlightedRole }: FloorProps): ReactNode {
  const [corner, side] = [-CELL / 2 - 1.5, FLOOR + 3];
  return (
    <>
      <rect className={styles.wall} x={corner} y={corner} width={side} height={side} rx="2.5" />
      <path className={styles.tiles} d={ALL_TILES} />
      {ROLES.map((role) => (
        <g
          key={role}
          data-impostor-role={role}
          opacity={highlightedRole && highlightedRole !== role ? 0.4 : 1}
        >
          {stations?.[role].cells.map((cell) => (
            <g key={pointText(cell)} className={styles.station} style={placedAt(cell)}>
              <path className={styles.stationShape} d={STATION_SHAPES[role]} />
              <Emblem role={role} size={5.4} />
            </g>
          ))}
        </g>
      ))}
    </>
  );
});
