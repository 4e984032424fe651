import { memo, type ReactNode } from 'react';
import { pathData } from './curve.ts';
import type { AttackPath } from './attack-paths.ts';

/** A faint line from each attacker to exactly the units that it hits. */
export const Trails = memo(function Trails({ paths }: { paths: AttackPath[] }): ReactNode {
  return (
    <svg className="trails">
      {paths.map(({ key, side, curves }) => (
        <g key={key} data-side={side}>
          {curves.map((curve, order) => (
            <path key={order} d={pathData(curve)} />
          ))}
        </g>
      ))}
    </svg>
  );
});
