import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import { FULL_HP } from '../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import { Icon } from '../../ui/Icon.tsx';
import { figureFor } from './art.ts';
import styles from './MiniBoard.module.css';

export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  return (
    <span className={styles.board} data-part="mini-board" aria-hidden="true">
      {SEATS.map((side) => (
        <span key={side} className={styles.army} data-side={side}>
          {setup.armies[side].units.map(({ items }, index) => {
            const hp = view.hp[side][index] ?? 0;
            return (
              <span key={index} className={styles.unit} data-fallen={hp <= 0}>
                <Icon outline={figureFor(items)} />
                <span className={styles.health}>
                  <span style={{ scale: `${hp / FULL_HP} 1` }} />
                </span>
              </span>
            );
          })}
        </span>
      ))}
    </span>
  );
}
