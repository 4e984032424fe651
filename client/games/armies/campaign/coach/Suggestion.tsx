import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { bySeat, type Seat } from '../../../../../shared/engine/seat.ts';
import type { FoughtBattle } from '../../../../../shared/games/armies/campaign/coach/history.ts';
import type { WhatIf } from '../../../../../shared/games/armies/campaign/coach/what-if.ts';
import { costOf, purchasesFor } from '../../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import { itemsNamed } from '../../../../../shared/games/armies/items.ts';
import type { Search } from '../../../../ui/use-search.ts';
import { ItemIcon } from '../../figures/pictures.tsx';
import { itemName } from '../../item-name.ts';
import { Coin } from '../badges.tsx';
import { ArmyRow } from './ArmyRow.tsx';
import { WhatIfBattle } from './WhatIfBattle.tsx';
import styles from './Suggestion.module.css';

interface SuggestionProps {
  battle: FoughtBattle;
  seat: Seat;
  /** The name of the player in that seat, or null for the viewer. */
  player: string | null;
  search: Search<WhatIf | null>;
  rules: Rules;
}

function describeSearch({ search, player }: SuggestionProps): string {
  if (search.state !== 'done') {
    return search.state === 'searching'
      ? t`Looking for an affordable army that wins…`
      : t`The search could not start. Reload to try again.`;
  }
  if (!search.found) {
    return player === null
      ? t`The search found no army that you could have afforded and won this battle with.`
      : t`The search found no army that ${player} could have afforded and won this battle with.`;
  }
  const { battle, rounds: round } = search.found;
  return player === null
    ? t`With this army, you would have won battle ${battle} in round ${round}.`
    : t`With this army, ${player} would have won battle ${battle} in round ${round}.`;
}

function Purchases({
  whatIf,
  battle,
  seat,
  rules,
}: SuggestionProps & { whatIf: WhatIf }): ReactNode {
  const { owned, gold } = battle.resources[seat];
  const purchases = purchasesFor(whatIf.army, owned);
  if (purchases.length === 0) return <p>{t`It needs nothing from the market.`}</p>;
  const cost = costOf(purchases, rules);
  return (
    <div>
      <p>{t`Its purchases cost ${cost} of the ${gold} gold in the purse:`}</p>
      <ul className={styles.purchases} aria-label={t`Purchases`}>
        {itemsNamed(rules.items, purchases).map((item) => (
          <li key={item.name}>
            <ItemIcon item={item} side={seat} />
            <bdi className="clip">{itemName(item.name)}</bdi> <Coin />
            {item.price}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Suggestion(props: SuggestionProps): ReactNode {
  const { battle, seat, search, rules } = props;
  const whatIf = search.state === 'done' ? search.found : null;
  return (
    <div className={clsx('stack', styles.suggestion)} data-side={seat} data-part="suggestion">
      <h3 className="caption">{t`What would have won`}</h3>
      <p role="status">{describeSearch(props)}</p>
      {whatIf && (
        <>
          <ArmyRow army={whatIf.army} original={battle.armies[seat]} side={seat} rules={rules} />
          <Purchases {...props} whatIf={whatIf} />
          <WhatIfBattle
            key={battle.number}
            armies={bySeat((side) => (side === seat ? whatIf.army : battle.armies[side]))}
            rules={rules}
          />
        </>
      )}
    </div>
  );
}
