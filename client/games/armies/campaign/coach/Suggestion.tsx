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
      ? 'Looking for an affordable army that wins…'
      : 'The search could not start. Reload to try again.';
  }
  if (!search.found) {
    return player === null
      ? 'The search found no army that you could have afforded and won this battle with.'
      : `The search found no army that ${player} could have afforded and won this battle with.`;
  }
  const { battle, rounds } = search.found;
  return player === null
    ? `With this army, you would have won battle ${battle} in round ${rounds}.`
    : `With this army, ${player} would have won battle ${battle} in round ${rounds}.`;
}

function Purchases({
  whatIf,
  battle,
  seat,
  rules,
}: SuggestionProps & { whatIf: WhatIf }): ReactNode {
  const { owned, gold } = battle.resources[seat];
  const purchases = purchasesFor(whatIf.army, owned);
  if (purchases.length === 0) return <p>It needs nothing from the market.</p>;
  return (
    <div>
      <p>
        Its purchases cost {costOf(purchases, rules)} of the {gold} gold in the purse:
      </p>
      <ul className={styles.purchases} aria-label="Purchases">
        {itemsNamed(rules.items, purchases).map((item) => (
          <li key={item.name}>
            <ItemIcon item={item} side={seat} />
            <bdi className="clip">{item.name}</bdi> <Coin />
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
      <h3 className="caption">What would have won</h3>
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
