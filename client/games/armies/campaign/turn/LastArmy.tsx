import { clsx } from 'clsx';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import { isIdle } from '../../../../../shared/games/armies/battle.ts';
import { wagonOf, type Offer } from '../../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import { itemsNamed, totalOf, type Item } from '../../../../../shared/games/armies/items.ts';
import { MAX_UNITS } from '../../../../../shared/games/armies/rules.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { itemsOf } from '../../builder/draft.ts';
import { ItemIcon, UnitPicture } from '../../figures/pictures.tsx';
import { ItemFacts } from './ItemFacts.tsx';
import { Purse } from './Purse.tsx';
import { WagonFrame } from './Wagon.tsx';
import cards from './cards.module.css';
import styles from './LastArmy.module.css';

/** A longer wagon shows one fewer, and the number of the rest. */
const MAX_ICONS = 4;

const icons = (items: Item[], side: Seat): ReactNode =>
  items.map((item, index) => (
    <span key={index}>
      <ItemIcon item={item} side={side} />
      <span className="unseen">{item.name} </span>
    </span>
  ));

interface DetailsProps {
  title: ReactNode;
  items: Item[];
  side: Seat;
}

const Details = ({ title, items, side }: DetailsProps): ReactNode => (
  <div className={clsx(cards.card, cards.details)} tabIndex={0} data-part="details">
    <h3>{title}</h3>
    {items.map((item, index) => (
      <ItemFacts key={index} item={item} side={side} />
    ))}
  </div>
);

interface LastArmyProps {
  offer: Offer;
  rules: Rules;
  side: Seat;
  /** Without it, the army is that of the viewer's opponent. */
  playerName?: string;
  className?: string;
}

/** A side's army of the last battle, its gold and its wagon. A tap on any of them gives the numbers. */
export function LastArmy({ offer, rules, side, playerName, className }: LastArmyProps): ReactNode {
  const root = useRef<HTMLElement>(null);
  const titleId = useId();
  const [opened, setOpened] = useState<number | 'wagon' | null>(null);
  useEffect(() => {
    const closeOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && root.current?.contains(target))) setOpened(null);
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      window.addEventListener(type, closeOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const army = offer.armies[side];
  const units = army.units.map((unit) => ({ name: unit.name, items: itemsOf(unit, rules) }));
  const wagon = itemsNamed(rules.items, wagonOf(army, offer.owned[side]));
  const inView = wagon.length > MAX_ICONS ? wagon.slice(0, MAX_ICONS - 1) : wagon;
  const openedUnit = typeof opened === 'number' ? units[opened] : undefined;
  const opens = (part: number | 'wagon') =>
    ({
      type: 'button',
      'aria-expanded': opened === part,
      onClick: () => setOpened(opened === part ? null : part),
    }) as const;

  return (
    <section
      ref={root}
      className={clsx(styles.army, className)}
      data-side={side}
      data-part="last-army"
      aria-labelledby={titleId}
      onKeyDown={({ key }) => key === 'Escape' && setOpened(null)}
    >
      <ol
        className={clsx(styles.units, units.length < MAX_UNITS && styles.roomy)}
        aria-label="Units, from the front"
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
              <span className="unseen">{unit.name} </span>
              <span className={styles.items}>{icons(unit.items, side)}</span>
              {position === 0 && (
                <span className={styles.front}>
                  Front <Glyph name="right" />
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      <button className={styles.supplies} {...opens('wagon')}>
        <span id={titleId} className={styles.title}>
          {playerName === undefined ? (
            'Their last army'
          ) : (
            <>
              <Name>{playerName}</Name>’s last army
            </>
          )}
        </span>{' '}
        <span className={styles.gold}>
          <Purse gold={offer.gold[side]} className={styles.purse} />
          to spend
        </span>{' '}
        <WagonFrame className={styles.wagon}>
          {wagon.length > 0 && <span className="unseen">Wagon: </span>}
          <span className={styles.load}>
            {icons(inView, side)}
            {wagon.length > inView.length && <b>+{wagon.length - inView.length}</b>}
            {wagon.length === 0 && <b>Wagon empty</b>}
          </span>
        </WagonFrame>
      </button>
      {openedUnit && (
        <Details
          title={
            <>
              <Name>{openedUnit.name}</Name> · {totalOf(openedUnit.items, 'def')} def
            </>
          }
          items={openedUnit.items}
          side={side}
        />
      )}
      {opened === 'wagon' && (
        <Details
          title={wagon.length > 0 ? 'In the wagon' : 'The wagon is empty.'}
          items={wagon}
          side={side}
        />
      )}
    </section>
  );
}
