import type { ReactNode } from 'react';
import type { Column } from './columns.ts';
import { EmptyCard, PairingCard, type PairingsProps } from './PairingCard.tsx';
import styles from './Bracket.module.css';

/** Every column is as tall as the first, so each pairing is centred on the two that feed it. */
export function Bracket({ columns, ...props }: PairingsProps & { columns: Column[] }): ReactNode {
  return (
    <div className={styles.bracket} data-part="bracket">
      {columns.map(({ id, name, slots }, index) => {
        const feeders = (columns[index - 1]?.slots.length ?? 0) / slots.length;
        return (
          <div key={id} className={styles.round}>
            <p className="caption">{name}</p>
            <ol aria-label={name} data-feeders={feeders}>
              {slots.map((pairing, slot) => (
                <li key={slot}>
                  {pairing ? <PairingCard {...props} pairing={pairing} /> : <EmptyCard />}
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
