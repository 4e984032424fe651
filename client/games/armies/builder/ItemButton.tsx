import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Item } from '../../../../shared/games/armies/items.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import { itemIcon } from '../art.ts';
import { RangeDiagram } from '../RangeDiagram.tsx';
import styles from './ItemButton.module.css';

interface ItemButtonProps extends ComponentProps<'button'> {
  item: Item;
  position: number;
  rules: Rules;
}

export function ItemButton({
  item,
  position,
  rules,
  children,
  ...rest
}: ItemButtonProps): ReactNode {
  return (
    <button type="button" className={styles.item} {...rest}>
      <Icon outline={itemIcon(item.name)} />
      <strong className="clip">{item.name}</strong>{' '}
      <small>
        {item.att} att · {item.def} def
      </small>{' '}
      <RangeDiagram item={item} position={position} />
      {typeof rules.budget === 'number' && (
        <span className={styles.price}>
          <span className="unseen">price </span>
          {item.price}
        </span>
      )}
      {children}
    </button>
  );
}

export function AddItemButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <button type="button" className={clsx(styles.item, styles.empty)} onClick={onClick}>
      <Glyph name="plus" /> Add an item
    </button>
  );
}
