import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { fighterOf } from '../../../../../shared/games/armies/battle.ts';
import type { Rules } from '../../../../../shared/games/armies/rules.ts';
import { UnitPicture } from '../../figures/pictures.tsx';
import styles from './ArmyRow.module.css';

interface ArmyRowProps {
  army: Army;
  side: Seat;
  rules: Rules;
  /** The positions that carry something else than in this army are marked. */
  original?: Army;
}

const equipmentAt = ({ units }: Army, position: number): string | undefined =>
  units[position]?.items.toSorted().join();

/** An army that faces the enemy, as on the battlefield, with each unit's items below it. */
export function ArmyRow({ army, side, rules, original = army }: ArmyRowProps): ReactNode {
  return (
    <ol
      className={clsx(styles.row, side === 0 && styles.facesRight)}
      aria-label="Units, from the front"
    >
      {army.units.map((unit, position) => (
        <li key={position}>
          <UnitPicture unit={fighterOf(unit, position, rules)} side={side} />
          {unit.items.map((item, slot) => (
            <bdi key={slot} className="clip" title={item} data-part="item">
              {item}
            </bdi>
          ))}
          {position === 0 && <span className={styles.tag}>Front</span>}
          {equipmentAt(army, position) !== equipmentAt(original, position) && (
            <span className={clsx(styles.tag, styles.changed)}>Changed</span>
          )}
        </li>
      ))}
    </ol>
  );
}
