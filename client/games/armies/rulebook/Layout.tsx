import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { hasOwnTable } from '../describe-rules.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { itemName } from '../item-name.ts';
import { RangeDiagram } from '../RangeDiagram.tsx';
import styles from './Layout.module.css';

const STATS = [
  [
    'att',
    t({ message: 'att', comment: 'Attack. The heading of a narrow column: 3 or 4 letters.' }),
  ],
  [
    'def',
    t({ message: 'def', comment: 'Defence. The heading of a narrow column: 3 or 4 letters.' }),
  ],
  ['slots', t({ message: 'slots', comment: 'The heading of a narrow column: about 6 letters.' })],
  [
    'range',
    t({
      message: 'range',
      comment: 'The farthest position from which an item attacks. About 6 letters.',
    }),
  ],
  [
    'radius',
    t({
      message: 'radius',
      comment: 'The farthest enemy position that an item hits. About 6 letters.',
    }),
  ],
  ['price', t({ message: 'price', comment: 'The heading of a narrow column: about 6 letters.' })],
] as const;

function ItemTable({ items }: { items: readonly Item[] }): ReactNode {
  const tableFile = `data:application/json,${encodeURIComponent(JSON.stringify(items, null, 2))}`;
  return (
    <section className={clsx('panel stack', hasOwnTable({ items }) && styles.customItems)}>
      <h2 id="item-table">{t`Items`}</h2>
      <table className={styles.itemTable} aria-labelledby="item-table">
        <thead>
          <tr className="caption">
            <th scope="col">{t`Item`}</th>
            {STATS.map(([stat, heading]) => (
              <th key={stat} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col" className={styles.rangeColumn}>
              {t({ message: 'Reach', comment: 'The heading over diagrams of range and radius.' })}
            </th>
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.name}>
              <th scope="row">
                <ItemIcon item={item} /> <bdi>{itemName(item.name)}</bdi>
                {itemName(item.name) !== item.name && (
                  <code className="muted" translate="no">
                    {item.name}
                  </code>
                )}
              </th>
              {STATS.map(([stat]) => (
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
        {t`Save the table as JSON`}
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
