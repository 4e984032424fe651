import { startTransition, useEffect, useState, type ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import { cardPath } from '../../../net/address.ts';
import { MemberCard, type CardHolder } from './MemberCard.tsx';
import styles from './CardsPage.module.css';

export const CARDS_PER_SHEET = 8;
const CARDS_PER_STEP = 2 * CARDS_PER_SHEET;

/** Grows to `total` in steps, since drawing hundreds of cards at once would freeze the page. */
export function useDrawnCount(total: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count !== total) startTransition(() => setCount(Math.min(total, count + CARDS_PER_STEP)));
  }, [count, total]);
  return Math.min(count, total);
}

interface CardSheetsProps {
  season: Season;
  members: CardHolder[];
  /** The server's URL, for the QR codes. */
  base: string;
}

/** A block for each page, since browsers differ in where they would break one long grid. */
export function CardSheets({ season, members, base }: CardSheetsProps): ReactNode {
  const sheets = Array.from({ length: Math.ceil(members.length / CARDS_PER_SHEET) }, (_, index) =>
    members.slice(index * CARDS_PER_SHEET, (index + 1) * CARDS_PER_SHEET),
  );
  return sheets.map((sheet, index) => (
    <div key={index} className={styles.sheet}>
      {sheet.map(({ memberId, name, team, card }) => (
        <MemberCard
          key={memberId}
          seasonName={season.name}
          name={name}
          team={team}
          code={card}
          link={base + cardPath(season.id, card)}
        />
      ))}
    </div>
  ));
}
