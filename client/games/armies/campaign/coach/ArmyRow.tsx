import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { fighterOf } from '../../../../../shared/games/armies/battle.ts';
import type { Rules } from '../../../../../shared/games/armies/rules.ts';
import { UnitPicture } from '../../figures/pictures.tsx';
import { itemName } from '../../item-name.ts';
import { differencesFrom } from './differences.ts';
import styles from './ArmyRow.module.css';

interface ArmyRowProps {
  army: Army;
  side: Seat;
  rules: Rules;
  /** The units that differ from this army's are marked. */
  original?: Army;
}

/** An army with its front on the right, so that two can be compared one above the other. */
export function ArmyRow({ army, side, rules, original = army }: ArmyRowProps): ReactNode {
  const differences = differencesFrom(original, army);
  return (
    <ol
      className={clsx(styles.row, side === 1 && styles.mirrored)}
      aria-label={t`Units, from the front`}
    >
      {army.units.map((unit, position) => (
        <li key={position}>
          <UnitPicture unit={fighterOf(unit, position, rules)} side={side} />
          {unit.items.map((item, slot) => (
            <bdi key={slot} className="clip" title={itemName(item)} data-part="item">
              {itemName(item)}
            </bdi>
          ))}
          {position === 0 && <span className={styles.tag}>{t`Front`}</span>}
          {differences[position] === 'moved' && (
            <span className={clsx(styles.tag, styles.moved)}>
              {t({ message: 'Moved', comment: 'A small tag under a unit.' })}
            </span>
          )}
          {differences[position] === 'changed' && (
            <span className={clsx(styles.tag, styles.changed)}>
              {t({ message: 'Changed', comment: 'A small tag under a unit.' })}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
