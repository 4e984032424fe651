import type { CSSProperties, ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import type { Layout } from './layout.ts';
import type { Formation } from './round.ts';
import styles from './HealthBars.module.css';

/** For a small field, which has no room for name plates. */
export function HealthBars({
  layout,
  formation,
}: {
  layout: Layout;
  formation: Formation;
}): ReactNode {
  return SEATS.map((side) =>
    formation[side].map(({ hp, rank }, index) => {
      const { x, y } = layout.spot(side, rank);
      const style: CSSProperties = {
        // eslint-disable-next-line lingui/no-unlocalized-strings -- CSS.
        translate: `${x}px ${y + 9 * layout.scale}px`,
        fontSize: 10 * layout.scale,
        backgroundSize: `${(100 * hp) / FULL_HP}%`,
      };
      return hp > 0 && <span key={index} className={styles.bar} data-side={side} style={style} />;
    }),
  );
}
