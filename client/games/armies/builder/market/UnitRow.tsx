import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { isIdle } from '../../../../../shared/games/armies/battle.ts';
import { totalOf, type Item } from '../../../../../shared/games/armies/items.ts';
import { MAX_UNITS, type Rules } from '../../../../../shared/games/armies/rules.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { ItemIcon, UnitPicture } from '../../figures/pictures.tsx';
import { itemName } from '../../item-name.ts';
import { itemsOf } from '../draft.ts';
import { ItemFacts } from './ItemFacts.tsx';
import type { Disclosure } from './use-disclosure.ts';
import cards from './cards.module.css';
import styles from './UnitRow.module.css';

export const icons = (items: Item[], side: Seat): ReactNode =>
  items.map((item, index) => (
    <span key={index}>
      <ItemIcon item={item} side={side} />
      <span className="unseen">{itemName(item.name)} </span>
    </span>
  ));

interface DetailsProps {
  title: ReactNode;
  items: Item[];
  side: Seat;
}

export const Details = ({ title, items, side }: DetailsProps): ReactNode => (
  <div className={clsx(cards.card, cards.details)} tabIndex={0} data-part="details">
    <h3>{title}</h3>
    {items.map((item, index) => (
      <ItemFacts key={index} item={item} side={side} />
    ))}
  </div>
);

interface UnitRowProps {
  army: Army;
  rules: Rules;
  side: Seat;
  disclosure: Disclosure;
}

/** An army that cannot be edited. A tap on a unit shows its numbers below the positioned parent. */
export function UnitRow({ army, rules, side, disclosure }: UnitRowProps): ReactNode {
  const { opened, opens } = disclosure;
  const units = army.units.map((unit) => ({ name: unit.name, items: itemsOf(unit, rules) }));
  const openedUnit = units.find((_, position) => position === opened);
  return (
    <>
      <ol
        className={clsx(
          styles.units,
          units.length < MAX_UNITS && styles.roomy,
          side === 1 && styles.mirrored,
        )}
        aria-label={t`Units, from the front`}
      >
        {units.map((unit, position) => (
          <li key={position}>
            <button {...opens(position)}>
              <UnitPicture
                unit={unit}
                side={side}
                pose={isIdle(unit.items, position) ? 'nap' : 'idle'}
                className={styles.figure}
              />
              <bdi className={clsx('clip', styles.name)} aria-hidden="true">
                {unit.name}
              </bdi>
              <span className="unseen" translate="no">
                {unit.name}{' '}
              </span>
              <span className={styles.items}>{icons(unit.items, side)}</span>
              {position === 0 && (
                <span className={styles.front}>
                  {t({
                    message: 'Front',
                    comment: 'Marks the first unit of an army. About 7 letters.',
                  })}{' '}
                  <Glyph name="right" />
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      {openedUnit && (
        <Details
          title={
            <>
              <Name>{openedUnit.name}</Name> · {t`${{ def: totalOf(openedUnit.items, 'def') }} def`}
            </>
          }
          items={openedUnit.items}
          side={side}
        />
      )}
    </>
  );
}
