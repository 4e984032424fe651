import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import { useId, useRef, type ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import { wagonOf, type Offer } from '../../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import { itemsNamed } from '../../../../../shared/games/armies/items.ts';
import { Name } from '../../../../ui/Name.tsx';
import { Purse } from '../../builder/market/Purse.tsx';
import { Details, icons, UnitRow } from '../../builder/market/UnitRow.tsx';
import { useDisclosure } from '../../builder/market/use-disclosure.ts';
import { WagonFrame } from './Wagon.tsx';
import styles from './LastArmy.module.css';

/** A longer wagon shows one fewer, and the number of the rest. */
const MAX_ICONS = 4;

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
  const disclosure = useDisclosure(root);

  const army = offer.armies[side];
  const wagon = itemsNamed(rules.items, wagonOf(army, offer.owned[side]));
  const inView = wagon.length > MAX_ICONS ? wagon.slice(0, MAX_ICONS - 1) : wagon;

  return (
    <section
      ref={root}
      className={clsx(styles.army, className)}
      data-side={side}
      data-part="last-army"
      aria-labelledby={titleId}
    >
      <UnitRow {...{ army, rules, side, disclosure }} />
      <button className={styles.supplies} {...disclosure.opens('wagon')}>
        <span id={titleId} className={styles.title}>
          {playerName === undefined ? (
            t`Their last army`
          ) : (
            <Trans>
              <Name>{playerName}</Name>’s last army
            </Trans>
          )}
        </span>{' '}
        <span className={styles.gold}>
          <Trans comment="The tag is a purse that shows an amount of gold. Very tight.">
            <Purse gold={offer.gold[side]} className={styles.purse} />
            to spend
          </Trans>
        </span>{' '}
        <WagonFrame className={styles.wagon}>
          {wagon.length > 0 && <span className="unseen">{t`Wagon:`} </span>}
          <span className={styles.load}>
            {icons(inView, side)}
            {wagon.length > inView.length && <b>+{wagon.length - inView.length}</b>}
            {wagon.length === 0 && <b>{t`Wagon empty`}</b>}
          </span>
        </WagonFrame>
      </button>
      {disclosure.opened === 'wagon' && (
        <Details
          title={wagon.length > 0 ? t`In the wagon` : t`The wagon is empty.`}
          items={wagon}
          side={side}
        />
      )}
    </section>
  );
}
