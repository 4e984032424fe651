import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { hasOwnTable } from '../describe-rules.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { RangeDiagram } from '../RangeDiagram.tsx';
import styles from './Layout.module.css';

const STATS = ['att', 'def', 'slots', 'range', 'radius', 'price'] as const;

function ItemTable({ items }: { items: readonly Item[] }): ReactNode {
  const tableFile = `data:application/json,${encodeURIComponent(JSON.stringify(items, null, 2))}`;
  return (
    <section className={clsx('panel stack', hasOwnTable({ items }) && styles.customItems)}>
      <h2 id="item-table">Items</h2>
      <table className={styles.itemTable} aria-labelledby="item-table">
        <thead>
          <tr className="caption">
            <th scope="col">Item</th>
            {STATS.map((stat) => (
              <th key={stat} scope="col">
                {stat}
              </th>
            ))}
            <th scope="col" className={styles.rangeColumn}>
              Reach
            </th>
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.name}>
              <th scope="row">
                <ItemIcon item={item} /> {item.name}
              </th>
              {STATS.map((stat) => (
                <td key={stat}>{item[stat]}</td>
              ))}
              <td className={styles.rangeColumn}>
                <RangeDiagram item={item} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <a className="button quiet" href={tableFile} download="items.json">
        Save the table as JSON
      </a>
    </section>
  );
}

interface LayoutProps {
  items: readonly Item[];
  /** The chapters. */
  children: ReactNode;
}

/** A rule book's chapters, beside the table of items. */
export function Layout({ items, children }: LayoutProps): ReactNode {
  return (
    <div className={styles.rulebook}>
      <div className="stack">{children}</div>
      <ItemTable items={items} />
    </div>
  );
}
