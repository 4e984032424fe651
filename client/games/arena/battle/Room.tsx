import { memo, useId, type ReactNode } from 'react';
import { ROOM_SIZE, type Cell } from '../../../../shared/games/arena/room.ts';
import { CELL, centreOf, SIDE } from './geometry.ts';
import styles from './Field.module.css';

const INSIDE = SIDE - 2 * CELL;
const LAST = ROOM_SIZE - 1;

const FLOOR_TILES = Array.from({ length: (LAST - 1) * (LAST - 1) }, (_, index): Cell => [
  1 + (index % (LAST - 1)),
  1 + Math.floor(index / (LAST - 1)),
]);

const TORCHES = [3.5, 9.5].flatMap((along): Cell[] => [
  [along, 0],
  [along, LAST],
  [0, along],
  [LAST, along],
]);

/** An arbitrary hash, so that the tiles vary without a visible pattern. */
const shadeOf = ([x, y]: Cell): number => (x * x * 7 + y * y * 3 + x * y * 5 + x) % 11;

export const Floor = memo(function Floor(): ReactNode {
  const glow = useId();
  return (
    <>
      <radialGradient id={glow}>
        <stop stopColor="#ffb45c" stopOpacity="0.22" />
        <stop offset="1" stopColor="#ffb45c" stopOpacity="0" />
      </radialGradient>
      <rect width={SIDE} height={SIDE} fill="#12162a" />
      {FLOOR_TILES.map((cell) => (
        <rect
          key={cell.join()}
          x={cell[0] * CELL + 1}
          y={cell[1] * CELL + 1}
          width={CELL - 2}
          height={CELL - 2}
          rx="3"
          fill={`hsl(229 27% ${17 + shadeOf(cell) * 0.4}%)`}
        />
      ))}
      {TORCHES.map(centreOf).map(([x, y]) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r={3.2 * CELL} fill={`url(#${glow})`} />
      ))}
    </>
  );
});

/** Drawn over the range rings, which end where the floor does. */
export const Wall = memo(function Wall(): ReactNode {
  const bricks = useId();
  return (
    <>
      <pattern id={bricks} width={CELL} height={CELL} patternUnits="userSpaceOnUse">
        <rect width={CELL} height={CELL} fill="#191b31" />
        <path d="M1 1h38v18H1z" fill="#3b3c5e" />
        <path d="M0 21h19v18H0zM21 21h19v18H21z" fill="#333554" />
      </pattern>
      <path
        d={`M0 0h${SIDE}v${SIDE}H0zM${CELL} ${CELL}v${INSIDE}h${INSIDE}v${-INSIDE}z`}
        fill={`url(#${bricks})`}
      />
      <rect x={CELL} y={CELL} width={INSIDE} height={INSIDE} className={styles.floorEdge} />
      {TORCHES.map(centreOf).map(([x, y]) => (
        <g key={`${x},${y}`} transform={`translate(${x} ${y})`}>
          <circle r="15" fill="#ffb45c" opacity="0.16" />
          <path d="M-7 4h14l-4 10h-6z" fill="#0e1220" />
          <path d="M0-15c8 8 8 19 0 19s-7-8-4-12c1 2 4 0 4-7z" fill="#ff9d3c" />
          <path d="M0-5c4 4 4 9 0 9s-4-5 0-9z" fill="#ffe9a8" />
        </g>
      ))}
    </>
  );
});
