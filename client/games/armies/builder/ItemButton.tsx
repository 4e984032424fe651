import './gear.css';
import type { ReactNode } from 'react';
import type { Item } from '../../../../shared/games/armies/items.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { itemIcon } from '../art.ts';
import { RangeDiagram } from '../RangeDiagram.tsx';

interface ItemFactsProps {
  item: Item;
  position: number;
  rules: Rules;
}

/** The inside of a `.gear` button. */
export function ItemFacts({ item, position, rules }: ItemFactsProps): ReactNode {
  return (
    <>
      <Icon outline={itemIcon(item.name)} />
      <strong className="clip">{item.name}</strong>{' '}
      <small>
        {item.att} att · {item.def} def
      </small>{' '}
      <RangeDiagram item={item} position={position} />
      {typeof rules.budget === 'number' && (
        <span className="price">
          <span className="unseen">price </span>
          {item.price}
        </span>
      )}
    </>
  );
}
