import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import {
  BUDGET,
  FULL_HP,
  MAX_ITEMS,
  MAX_SLOTS,
  MAX_UNITS,
  type Rules,
} from '../../../shared/games/armies/rules.ts';
import type { PoseName } from '../../art/poses.ts';
import { Chapters } from '../../ui/Chapters.tsx';
import { hasOwnTable } from './describe-rules.ts';
import { ItemIcon, UnitPicture } from './figures/pictures.tsx';
import { RangeDiagram } from './RangeDiagram.tsx';
import styles from './Rulebook.module.css';

const STATS = ['att', 'def', 'slots', 'range', 'radius', 'price'] as const;

const figure = (pose: PoseName, name: string, ...items: string[]): ReactElement => (
  <UnitPicture unit={{ name, items }} pose={pose} className={styles.figure} />
);

const CHAPTERS = [
  {
    title: 'Build in secret',
    icon: figure('idle', 'Rook', 'sword', 'helmet'),
    text: `An army has 1 to ${MAX_UNITS} units. Each has ${FULL_HP} HP and carries 1 or ${MAX_ITEMS} items that fill at most ${MAX_SLOTS} slots. The same item may be taken twice.`,
  },
  {
    title: 'Range: who attacks',
    icon: figure('nap', 'Kit', 'dagger'),
    text: 'The front unit stands at position 0. Each round every item attacks, armour too, if its unit’s position is at most the item’s range.',
  },
  {
    title: 'Radius: who is hit',
    icon: figure('windUp', 'Wren', 'fireball'),
    text: 'An attack hits the enemies at positions 0 up to its radius. Each loses the item’s att minus the def of all its own items, and always at least 1.',
  },
  {
    title: 'Close the ranks',
    icon: figure('cheer', 'Bryn', 'spear', 'shield'),
    text: 'Both armies strike at once. Then the fallen leave and the rest move forward. The last army standing wins; if both fall together, it is a draw.',
  },
  {
    title: 'Classic or budget',
    icon: figure('idle', 'Sage', 'wand', 'aura'),
    text: `Under classic rules items are free, and one army is never beaten. Under budget rules an army costs at most ${BUDGET.budget ?? 0}, and no army is safe. Custom rules add bans and limits.`,
  },
];

export default function Rulebook({ rules }: { rules?: Rules }): ReactNode {
  const items = rules?.items ?? ITEMS;
  const tableFile = `data:application/json,${encodeURIComponent(JSON.stringify(items, null, 2))}`;
  return (
    <div className={styles.rulebook}>
      <div className="stack">
        <Chapters chapters={CHAPTERS} />
        <section className="panel stack">
          <h2>Armies as text</h2>
          <p>
            The builder copies and pastes armies as a count and a line for each unit, front first.
          </p>
          <pre>{'2\nNiko gloves wand\nOdin fireball'}</pre>
        </section>
      </div>
      <section className={clsx('panel stack', rules && hasOwnTable(rules) && styles.customItems)}>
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
    </div>
  );
}
