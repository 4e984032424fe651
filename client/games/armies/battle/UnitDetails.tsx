import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Name } from '../../../ui/Name.tsx';
import { isIdleWeapon } from '../builder/draft.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { itemName } from '../item-name.ts';
import { latestOf, type History } from '../scene/history.ts';
import type { Formation } from '../scene/round.ts';
import type { UnitId } from './Plates.tsx';
import { attacksOf } from './unit-attacks.ts';
import styles from './UnitDetails.module.css';

function Targets({ attack }: { attack: Attack }): ReactNode {
  return (
    <ul
      className={styles.targets}
      aria-label={t({ message: 'Hits', comment: 'A list of the enemies that an item hits.' })}
    >
      {attack.hits.map(({ target, damage }) => (
        <li key={target.index}>
          <Name side={otherSeat(attack.side)}>{target.name}</Name> −{damage}
        </li>
      ))}
    </ul>
  );
}

interface UnitDetailsProps {
  unit: UnitId;
  history: History;
  formation: Formation;
  onClose: () => void;
}

/** A unit's numbers, and whom each of its items hits. */
export function UnitDetails({ unit, history, formation, onClose }: UnitDetailsProps): ReactNode {
  const { side, index } = unit;
  const { name, items, defence } = at(latestOf(history).fighters[side], index);
  const { hp, rank } = at(formation[side], index);
  const attacks = attacksOf(unit, history);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), [unit]);
  return (
    <section
      className={clsx('panel', styles.details)}
      data-side={side}
      aria-label={t`Unit details`}
      ref={ref}
      tabIndex={0}
    >
      <h3>
        <bdi>{name}</bdi>{' '}
        <span>
          {t`${hp} HP`} · {t`${{ def: defence }} def`}
        </span>
      </h3>
      <IconButton glyph="close" label={t`Close the details`} onClick={onClose} />
      <ul className={styles.items}>
        {items.map((item, slot) => {
          const { att, def, range, radius } = item;
          const attack = attacks.find((each) => each.slot === slot);
          return (
            <li key={slot}>
              <ItemIcon item={item} side={side} />
              <p>
                <bdi>{itemName(item.name)}</bdi>{' '}
                <span className="muted">
                  {t`att ${att} · def ${def}`} · {t`range ${range} · radius ${radius}`}
                </span>
              </p>
              {attack && <Targets attack={attack} />}
              {hp > 0 && isIdleWeapon(item, rank) && (
                <p className="warning">{t`This weapon is out of range here.`}</p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
