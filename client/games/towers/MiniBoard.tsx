import type { ReactNode } from 'react';
import { BRIDGE_ROWS, COLUMNS, RIVER_COLUMNS, ROWS } from '../../../shared/games/towers/map.ts';
import { fieldIn, type View } from '../../../shared/games/towers/view.ts';
import { towerIcon } from './art.ts';
import { boxOf } from './field/projection.ts';
import styles from './MiniBoard.module.css';

const ICON_GRID = 512;

export function MiniBoard({ view }: { view: View }): ReactNode {
  const { towers, units } = fieldIn(view);
  return (
    <svg className={styles.mini} viewBox={`1 1 ${COLUMNS - 2} ${ROWS - 2}`} aria-hidden="true">
      <rect className={styles.river} {...boxOf({ rows: [0, ROWS], columns: RIVER_COLUMNS })} />
      {BRIDGE_ROWS.map((rows) => (
        <rect
          key={rows[0]}
          className={styles.bridge}
          {...boxOf({ rows, columns: RIVER_COLUMNS })}
        />
      ))}
      {towers.map(({ site, health }) => {
        const { x, y, width, height } = boxOf(site);
        return (
          <g key={site.number} data-side={site.seat} transform={`translate(${x} ${y})`}>
            <path d={towerIcon(site)} transform={`scale(${width / ICON_GRID})`} />
            <rect y={height} width={width} height={0.6} opacity={0.25} />
            <rect y={height} width={(width * health) / 100} height={0.6} />
          </g>
        );
      })}
      {units.map(({ id, seat, x, y }) => (
        <rect
          key={id}
          data-side={seat}
          x={x - 0.8}
          y={y - 0.8}
          width={1.6}
          height={1.6}
          rx={seat === 0 ? 1 : 0}
        />
      ))}
    </svg>
  );
}
