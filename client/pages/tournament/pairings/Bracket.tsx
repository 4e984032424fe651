import type { ReactNode } from 'react';
import type { Column } from './columns.ts';
import { PairingCard, type PairingsProps } from './PairingCard.tsx';

/** Every column is as tall as the first, so each place sits level with the middle of its feeders. */
export function Bracket({ columns, ...props }: PairingsProps & { columns: Column[] }): ReactNode {
  return (
    <div className="bracket">
      {columns.map(({ name, slots }, index) => {
        const feeders = (columns[index - 1]?.slots.length ?? 0) / slots.length;
        return (
          <div key={name} className="bracket-round">
            <p className="caption clip">{name}</p>
            <ol aria-label={name} data-feeders={feeders}>
              {slots.map((pairing, slot) => (
                <li key={slot}>
                  {pairing ? (
                    <PairingCard {...props} pairing={pairing} />
                  ) : (
                    <div className="pairing vacant" />
                  )}
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
