import type { ReactNode } from 'react';
import { isWaiting, type Board } from '../../../shared/games/bricks/board.ts';
import {
  CELL,
  GRID,
  HEIGHT,
  LAUNCH_Y,
  PADDLE_Y,
  slotsOf,
  WIDTH,
} from '../../../shared/games/bricks/field.ts';
import { STANDARD } from '../../../shared/games/bricks/rules.ts';
import { HARM } from '../../art/palette.ts';
import { brickColour, CAPSULE_COLOURS, WELL, WHITE, YELLOW } from './palette.ts';
import styles from './BoardPreview.module.css';

/** A simple SVG of a board, for small or static pictures. */
export function BoardPreview({ board }: { board: Board }): ReactNode {
  const { bricks, level, paddle, boss, capsules } = board;
  const width = board.wide > 0 ? STANDARD.widths.wide : board.width;
  const balls = isWaiting(board) ? [[paddle * CELL, LAUNCH_Y] as const] : board.balls;
  return (
    <svg className={styles.preview} viewBox={`-1 -1 ${WIDTH + 2} ${HEIGHT + 2}`} aria-hidden="true">
      <rect
        x={-0.6}
        y={-0.6}
        width={WIDTH + 1.2}
        height={HEIGHT + 1.2}
        rx={1.2}
        fill={WELL}
        stroke={YELLOW}
        strokeWidth={0.25}
      />
      {slotsOf(bricks).map(({ row, column }) => (
        <rect
          key={row * GRID.columns + column}
          x={GRID.left + GRID.brickWidth * column}
          y={GRID.top + row}
          width={GRID.brickWidth - 0.2}
          height={0.85}
          rx={0.15}
          fill={brickColour(row, level)}
        />
      ))}
      {boss && <ellipse cx={boss[0] / CELL} cy={boss[1] / CELL} rx={2.5} ry={0.7} fill={HARM} />}
      {capsules.map(([x, y, kind]) => (
        <rect
          key={kind}
          x={x / CELL - 1}
          y={y / CELL - 0.5}
          width={2}
          height={1}
          rx={0.5}
          fill={CAPSULE_COLOURS[kind]}
        />
      ))}
      <rect
        x={paddle - width / 2}
        y={PADDLE_Y / CELL}
        width={width}
        height={1}
        rx={0.5}
        fill="var(--side)"
      />
      {balls.map(([x, y], index) => (
        <circle key={index} cx={x / CELL} cy={y / CELL} r={0.55} fill={WHITE} />
      ))}
    </svg>
  );
}
