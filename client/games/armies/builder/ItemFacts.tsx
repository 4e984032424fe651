import './gear.css';
import type { ReactNode } from 'react';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { itemIcon } from '../art.ts';
import { Reach } from '../Reach.tsx';

/** The inside of a `.gear` button. */
export function ItemFacts({ item, position }: { item: Item; position: number }): ReactNode {
  return (
    <>
      <Icon outline={itemIcon(item.name)} />
      <strong className="clip">{item.name}</strong>{' '}
      <small>
        {item.att} att · {item.def} def
      </small>{' '}
      <Reach item={item} position={position} />
    </>
  );
}
